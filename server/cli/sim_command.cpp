#include <fmt/format.h>

#include <iostream>

#include "server/cli/command.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "server/rounds/scenario/trace.hpp"

namespace tiptoe::cli {
namespace {

std::string sim_summary(const scenario::Scenario& played, const scenario::Verdict& verdict) {
  const Outcome outcome = verdict.last.outcome;
  std::string text = outcome == Outcome::playing
                         ? fmt::format("Still playing after tick {}.", verdict.last.tick)
                         : fmt::format("{} on tick {}.", outcome == Outcome::won ? "Won" : "Lost",
                                       verdict.last.tick);
  const std::size_t count = played.expectations.size();
  if (count == 0) return text;
  return text + fmt::format(" Expectations met: {} of {}.", count - verdict.failures.size(), count);
}

Result<Exit> run_sim(const Arguments& arguments) {
  const auto loaded = scenario::load_scenario(*arguments.text("SCENARIO"));
  if (!loaded) return tl::unexpected(loaded.error());
  print_warnings(loaded->warnings);

  if (const auto file = arguments.text("--record")) {
    std::error_code ignored;
    if (std::filesystem::equivalent(*file, *arguments.text("SCENARIO"), ignored)) {
      return fail(*file + ": --record names the scenario itself");
    }
    const Result<void> saved = replay::record_script(loaded->script, *file);
    if (!saved) return tl::unexpected(saved.error());
  }

  const bool traces = arguments.has("--trace");
  std::string line;
  const scenario::Verdict verdict = scenario::run_scenario(*loaded, [&](const RoundState& state) {
    // A trace is for a program to read, and holds nothing else.
    for (const std::string& printed : state.printed)
      (traces ? std::cerr : std::cout) << printed << '\n';
    if (!traces) return;
    line.clear();
    scenario::append_trace_line(line, state);
    std::cout << line;
  });
  if (!verdict.last.fault.empty()) return fail(verdict.last.fault);
  if (!traces) std::cout << sim_summary(*loaded, verdict) << '\n';
  if (!std::cout.flush()) return fail("standard output: cannot be written");
  for (const std::string& failure : verdict.failures) std::cerr << failure << '\n';
  return verdict.failures.empty() ? Exit::success : Exit::answer_is_no;
}

const Registration sim_registration([] {
  return Command{"sim",
                 "Run a scenario, with no network and no clock",
                 {{.name = "SCENARIO", .help = "A scenario file", .required = true},
                  {"--trace", "Print the state after each tick, one JSON object a line",
                   Parameter::Kind::flag},
                  {"--record", "Save the round as a recording", Parameter::Kind::text, "FILE"}},
                 {"tiptoe sim stare.json", "tiptoe sim stare.json --trace",
                  "tiptoe sim stare.json --record stare.replay"},
                 run_sim};
});

}  // namespace
}  // namespace tiptoe::cli
