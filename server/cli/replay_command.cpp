#include <fmt/format.h>

#include <iostream>

#include "config/files/files.hpp"
#include "server/cli/command.hpp"
#include "server/rounds/recording/summary.hpp"
#include "server/rounds/recording/verify.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "server/tools/progress.hpp"

namespace tiptoe::cli {
namespace {

using ReplayAction = Result<Exit> (*)(const replay::Recording&, const Arguments&);

/// Loads FILE for `Action`, and puts its name before any error.
template <ReplayAction Action>
Result<Exit> with_recording(const Arguments& arguments) {
  const std::string file = *arguments.text("FILE");
  const Result<replay::Recording> recording = replay::load_recording(file);
  if (!recording) return tl::unexpected(recording.error());
  Result<Exit> exit = Action(*recording, arguments);
  if (!exit) return fail(file + ": " + exit.error().message);
  if (const std::string shortfall = replay::shortfall_of(*recording); !shortfall.empty()) {
    std::cerr << file << ": " << shortfall << '\n';
  }
  return exit;
}

Result<Exit> verify_replay(const replay::Recording& recording, const Arguments& /*arguments*/) {
  const auto divergence = [&] {
    ProgressBar bar("Verifying");
    return replay::verify(recording, [&](double share) { bar.show(share); });
  }();
  if (!divergence) return tl::unexpected(divergence.error());
  if (*divergence) {
    std::cout << fmt::format("Tick {} is the first that differs.\n", (*divergence)->tick);
    for (const std::string& line : (*divergence)->differences) std::cout << "  " << line << '\n';
    return Exit::answer_is_no;
  }
  if (!recording.damage.empty() || recording.ticks == 0) {
    return fail(recording.ending ? "it holds no tick" : replay::shortfall_of(recording));
  }
  std::cout << fmt::format("All {} ticks play the same.\n", recording.ticks);
  return Exit::success;
}

Result<Exit> export_replay(const replay::Recording& recording, const Arguments& arguments) {
  const Result<scenario::Script> script = replay::script_of(recording);
  if (!script) return tl::unexpected(script.error());
  if (script->ticks == 0) return fail("it holds no tick");
  if (const auto divergence = replay::verify(recording); divergence && *divergence) {
    std::cerr << fmt::format("Today's rules play this round differently from tick {} on.\n",
                             (*divergence)->tick);
  }
  const std::string text = scenario::scenario_text(*script);
  if (const auto out = arguments.text("--out")) {
    std::error_code ignored;
    if (std::filesystem::equivalent(*out, *arguments.text("FILE"), ignored)) {
      return fail("--out names the recording itself");
    }
    return config::write_file_atomically(*out, text).map([] { return Exit::success; });
  }
  if (!(std::cout << text).flush()) return fail("standard output cannot be written");
  return Exit::success;
}

Result<Exit> describe_replay(const replay::Recording& recording, const Arguments& arguments) {
  const auto events = replay::events_of(recording);
  if (!events) return tl::unexpected(events.error());
  std::cout << (arguments.has("--json") ? replay::summary_json(recording, *events)
                                        : replay::summary_text(recording, *events));
  return Exit::success;
}

Parameter recording_parameter() {
  return {.name = "FILE", .help = "A recording", .required = true};
}

const Registration replay_verify_registration([] {
  return Command{"replay verify",
                 "Play a recording again, and name the first tick that differs",
                 {recording_parameter()},
                 {"tiptoe replay verify round.replay"},
                 with_recording<verify_replay>};
});

const Registration replay_export_registration([] {
  return Command{
      "replay export",
      "Turn a recording into a scenario that plays the same round",
      {recording_parameter(),
       {"--out", "Write it here instead of to standard output", Parameter::Kind::text, "SCENARIO"}},
      {"tiptoe replay export round.replay --out bug.json"},
      with_recording<export_replay>};
});

const Registration replay_info_registration([] {
  return Command{"replay info",
                 "Describe a recording: its game, players and events",
                 {recording_parameter(), {"--json", "Print JSON", Parameter::Kind::flag}},
                 {"tiptoe replay info round.replay", "tiptoe replay info round.replay --json"},
                 with_recording<describe_replay>};
});

}  // namespace
}  // namespace tiptoe::cli
