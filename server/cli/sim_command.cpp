#include <fmt/format.h>

#include <iostream>

#include "server/cli/game_argument.hpp"
#include "server/cli/scenario_argument.hpp"
#include "server/rounds/recording/record_script.hpp"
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

Result<std::vector<scenario::ChangeLog>> watched_values(const scenario::Script& script,
                                                        const Arguments& arguments) {
  if (arguments.has("--watch") && arguments.has("--trace"))
    return fail("give --watch or --trace, not both");
  std::vector<scenario::ChangeLog> logs;
  for (const std::string& path : arguments.list("--watch")) {
    Result<scenario::Probe> probe = scenario::find_probe(path, script);
    if (!probe) return fail(fmt::format("--watch {}: {}", path, probe.error().message));
    logs.emplace_back(std::move(*probe));
  }
  return logs;
}

Result<Exit> run_sim(const Arguments& arguments) {
  const auto loaded = load_named_scenario(*arguments.text("SCENARIO"), arguments);
  if (!loaded) return tl::unexpected(loaded.error());
  auto logs = watched_values(loaded->script, arguments);
  if (!logs) return tl::unexpected(logs.error());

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
    for (scenario::ChangeLog& log : *logs) std::cout << log.after(state);
    if (!traces) return;
    line.clear();
    scenario::append_trace_line(line, state, loaded->script.game.rules->stage());
    std::cout << line;
  });
  if (!verdict.last.fault.empty()) return fail(verdict.last.fault);
  print_warnings(verdict.warnings);
  for (const scenario::ChangeLog& log : *logs) std::cout << log.at_end(verdict.last);
  if (!traces) std::cout << sim_summary(*loaded, verdict) << '\n';
  if (!std::cout.flush()) return fail("standard output: cannot be written");
  for (const std::string& failure : verdict.failures) std::cerr << failure << '\n';
  return verdict.failures.empty() ? Exit::success : Exit::answer_is_no;
}

const Registration sim_registration([] {
  return Command{
      "sim",
      "Run a scenario, with no network and no clock",
      {{.name = "SCENARIO", .help = "A scenario file, or - for standard input", .required = true},
       {"--trace", "Print the state after each tick, one JSON object a line",
        Parameter::Kind::flag},
       {"--watch", "Print the changes of one value of the trace. Can be repeated",
        Parameter::Kind::list, "PATH"},
       config_parameter(),
       seed_parameter(),
       {"--record", "Save the round as a recording", Parameter::Kind::text, "FILE"}},
      {"tiptoe sim stare.json", "tiptoe sim stare.json --trace",
       "tiptoe sim stare.json --watch 'players[0].seen'",
       "tiptoe sim stare.json --record stare.replay"},
      run_sim};
});

}  // namespace
}  // namespace tiptoe::cli
