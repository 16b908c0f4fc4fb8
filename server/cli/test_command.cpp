#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <thread>

#include "config/files/files.hpp"
#include "server/cli/game_argument.hpp"
#include "server/rounds/scenario/read_game.hpp"
#include "server/tools/test_runner/find_tests.hpp"
#include "server/tools/test_runner/junit.hpp"
#include "server/tools/test_runner/run_tests.hpp"

namespace tiptoe::cli {
namespace {

using test_runner::TestResult;

void print_test_result(const TestResult& result) {
  constexpr std::array labels{"ok", "FAIL", "ERROR"};
  std::cout << fmt::format("{:5} {}: {}\n", labels[static_cast<std::size_t>(result.status)],
                           result.name, result.summary)
            << std::flush;
  print_warnings(result.warnings);
  for (const std::string& detail : result.details) std::cerr << detail << '\n';
}

Result<void> save_junit(const std::filesystem::path& file, std::span<const TestResult> results) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  return config::write_file_atomically(file, test_runner::junit_report(results));
}

Result<Exit> run_test(const Arguments& arguments) {
  const auto config_folder = config_folder_of(arguments);
  if (!config_folder) return tl::unexpected(config_folder.error());
  const auto junit = arguments.text("--junit");
  if (junit && junit->ends_with(".json"))
    return fail(*junit + ": --junit names the XML file to write, which cannot end in .json");
  const auto files = test_runner::find_tests(arguments.list("PATH"));
  if (!files) return tl::unexpected(files.error());

  const auto threads = arguments.integer("--jobs").value_or(std::thread::hardware_concurrency());
  const std::vector<TestResult> results = test_runner::run_tests(
      *files, {*config_folder, arguments.integer("--seeds"), static_cast<unsigned>(threads)},
      print_test_result);
  const auto count = [&](TestResult::Status status) {
    return std::ranges::count(results, status, &TestResult::status);
  };
  const auto failed = count(TestResult::Status::failed);
  const auto mistaken = count(TestResult::Status::mistaken);
  std::cout << fmt::format("{} passed, {} failed{}\n", count(TestResult::Status::passed), failed,
                           mistaken > 0 ? fmt::format(", {} with a mistake", mistaken) : "");
  if (const Result<void> saved = junit ? save_junit(*junit, results) : Result<void>(); !saved)
    return tl::unexpected(saved.error());
  if (mistaken > 0) return Exit::bad_input;
  return failed > 0 ? Exit::answer_is_no : Exit::success;
}

const Registration test_registration([] {
  return Command{
      .name = "test",
      .summary = "Run scenarios and tests of levels, with a line for each",
      .parameters = {{.name = "PATH",
                      .help = "Test files, and folders to search for them",
                      .kind = Parameter::Kind::list,
                      .required = true},
                     config_parameter(),
                     {.name = "--junit",
                      .help = "Also write a JUnit XML report",
                      .placeholder = "FILE"},
                     {.name = "--seeds",
                      .help = "Run each file that states no seed on seeds 1 to N",
                      .kind = Parameter::Kind::integer,
                      .placeholder = "N",
                      .min = 1,
                      .max = scenario::max_seeds},
                     {.name = "--jobs",
                      .help = "How many files to run at once (default one for each core)",
                      .kind = Parameter::Kind::integer,
                      .placeholder = "N",
                      .min = 1,
                      .max = 256}},
      .examples = {"tiptoe test my-config/tests --config my-config --junit report.xml",
                   "tiptoe test stare.json --seeds 100"},
      .run = run_test};
});

}  // namespace
}  // namespace tiptoe::cli
