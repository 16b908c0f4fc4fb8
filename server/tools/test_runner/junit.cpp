#include "server/tools/test_runner/junit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "server/base/text.hpp"

namespace tiptoe::test_runner {
namespace {

/// On one line. XML has no way to write most control characters, or bytes that are not UTF-8.
std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char letter : clean_text(text, text.size())) {
    switch (letter) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

std::string xml_lines(std::span<const std::string> texts) {
  std::string escaped;
  for (const std::string& text : texts) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) escaped += xml_text(line) + '\n';
  }
  return escaped;
}

std::string test_case(const TestResult& result) {
  std::string inside;
  if (result.status != TestResult::Status::passed) {
    inside += fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n",
                          result.status == TestResult::Status::failed ? "failure" : "error",
                          xml_text(result.details.front()), xml_lines(result.details));
  }
  if (!result.warnings.empty())
    inside += fmt::format("      <system-err>{}</system-err>\n", xml_lines(result.warnings));
  return fmt::format(
      "    <testcase classname=\"tiptoe\" name=\"{0}\" file=\"{0}\" time=\"{1:.3f}\"{2}\n",
      xml_text(result.name), result.seconds,
      inside.empty() ? "/>" : ">\n" + inside + "    </testcase>");
}

}  // namespace

std::string junit_report(std::span<const TestResult> results) {
  std::string cases;
  double seconds = 0;
  for (const TestResult& result : results) {
    cases += test_case(result);
    seconds += result.seconds;
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}"
      "  </testsuite>\n</testsuites>\n",
      fmt::format(
          R"(name="tiptoe" tests="{}" failures="{}" errors="{}" time="{:.3f}")", results.size(),
          std::ranges::count(results, TestResult::Status::failed, &TestResult::status),
          std::ranges::count(results, TestResult::Status::mistaken, &TestResult::status), seconds),
      cases);
}

}  // namespace tiptoe::test_runner
