#include "server/tools/test_runner/run_tests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "server/rounds/scenario/scenario.hpp"
#include "server/tools/test_runner/level_test.hpp"

namespace tiptoe::test_runner {
namespace {

constexpr std::size_t max_listed_seeds = 10;

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Result<TestResult> play_once(const scenario::Scenario& played, const std::string& name) {
  const scenario::Verdict verdict = run_scenario(played);
  if (!verdict.last.fault.empty()) return fail(verdict.last.fault);
  TestResult result{.details = verdict.failures, .warnings = played.warnings};
  for (const std::string& warning : verdict.warnings)
    result.warnings.push_back(fmt::format("{}: {}", name, warning));
  if (played.expectations.empty()) result.warnings.push_back(name + ": it expects nothing");
  result.summary = fmt::format(
      "{} of {} met in {}", played.expectations.size() - verdict.failures.size(),
      count_of(played.expectations.size(), "expectation"), count_of(verdict.last.tick, "tick"));
  return result;
}

/// The details are those of the first seed that fails.
Result<TestResult> play_seeds(scenario::Scenario played, const std::string& name) {
  TestResult result;
  std::vector<std::uint64_t> failed;
  std::uint64_t& seed = played.script.setup.seed;
  for (int count = 0; count < played.seed_count; ++count, ++seed) {
    const Result<TestResult> once = play_once(played, name);
    if (!once) return fail(fmt::format("{} (on seed {})", once.error().message, seed));
    if (failed.empty()) result = *once;
    if (!once->details.empty()) failed.push_back(seed);
  }
  for (std::string& line : result.details) line += fmt::format(" (on seed {})", failed.front());
  result.summary =
      fmt::format("{} met on {} of {} seeds", count_of(played.expectations.size(), "expectation"),
                  played.seed_count - failed.size(), played.seed_count);
  if (failed.empty()) return result;
  const auto listed = std::span(failed).first(std::min(failed.size(), max_listed_seeds));
  result.summary += fmt::format("; not on {}{}", fmt::join(listed, ", "),
                                listed.size() < failed.size() ? " and more" : "");
  return result;
}

Result<TestResult> run_document(const config::Document& document, const TestOptions& options) {
  config::Diagnostics diagnostics;
  if (const config::Field root(document, diagnostics); root["solve"])
    return run_level_test(root, options.config_folder, options.seeds);
  Result<scenario::Scenario> played = scenario::read_scenario(document, options.config_folder);
  if (!played) return tl::unexpected(played.error());
  if (options.seeds && !played->states_seed) {
    played->script.setup.seed = 1;
    played->seed_count = *options.seeds;
  }
  if (played->seed_count == 1) return play_once(*played, document.name());
  return play_seeds(std::move(*played), document.name());
}

TestResult run_file(const std::filesystem::path& file, const TestOptions& options) {
  using Status = TestResult::Status;
  const auto start = std::chrono::steady_clock::now();
  const Result<TestResult> ran = config::Document::load(file).and_then(
      [&](const config::Document& document) { return run_document(document, options); });
  TestResult result = ran ? *ran
                          : TestResult{.status = Status::mistaken,
                                       .summary = "a mistake stopped it",
                                       .details = {ran.error().message}};
  if (ran && !result.details.empty()) result.status = Status::failed;
  result.name = file.string();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

}  // namespace

std::vector<TestResult> run_tests(std::span<const std::filesystem::path> files,
                                  const TestOptions& options,
                                  const std::function<void(const TestResult&)>& report) {
  std::vector<std::packaged_task<TestResult()>> tasks;
  std::vector<std::future<TestResult>> futures;
  for (const std::filesystem::path& file : files)
    futures.push_back(tasks.emplace_back([&] { return run_file(file, options); }).get_future());

  std::atomic<std::size_t> taken = 0;
  std::vector<std::jthread> workers;
  while (workers.size() < std::min<std::size_t>(std::max(1U, options.threads), tasks.size())) {
    workers.emplace_back([&] {
      for (std::size_t index = taken++; index < tasks.size(); index = taken++) tasks[index]();
    });
  }
  std::vector<TestResult> results;
  for (std::future<TestResult>& future : futures) {
    results.push_back(future.get());
    if (report) report(results.back());
  }
  return results;
}

}  // namespace tiptoe::test_runner
