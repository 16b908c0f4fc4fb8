#include <fmt/format.h>

#include <iostream>

#include "server/cli/game_argument.hpp"
#include "server/cli/scenario_argument.hpp"
#include "server/rounds/recording/summary.hpp"
#include "server/rounds/recording/verify.hpp"
#include "server/rounds/scenario/explanation.hpp"

namespace tiptoe::cli {
namespace {

Result<scenario::Explanation> explain_as_asked(const scenario::Script& script,
                                               const Arguments& arguments) {
  const auto number = [&](const std::string& name) -> std::optional<int> {
    if (!arguments.has(name)) return std::nullopt;
    return static_cast<int>(*arguments.integer(name));
  };
  return scenario::explain(script, number("--tick"), number("--player"));
}

Exit print_explanation(const scenario::Explanation& explanation, const Arguments& arguments,
                       const std::vector<std::string>& names) {
  std::cout << (arguments.has("--json") ? scenario::explanation_json(explanation, names)
                                        : scenario::explanation_text(explanation, names));
  return Exit::success;
}

Result<Exit> explain_recording(const replay::Recording& recording, const Arguments& arguments) {
  const auto explanation = replay::script_of(recording).and_then(
      [&](const scenario::Script& script) { return explain_as_asked(script, arguments); });
  if (!explanation) return tl::unexpected(explanation.error());
  const auto divergence = replay::verify(recording);
  if (divergence && *divergence && (*divergence)->tick <= explanation->tick) {
    std::cerr << fmt::format(
        "Today's rules play this round differently from tick {} on, so they cannot explain tick "
        "{}. Tiptoe {} recorded it.\n",
        (*divergence)->tick, explanation->tick, recording.header.program_version);
    return Exit::answer_is_no;
  }
  return print_explanation(*explanation, arguments, replay::names_at(recording, explanation->tick));
}

Result<Exit> run_explain(const Arguments& arguments) {
  const std::string file = *arguments.text("FILE");
  const auto in_file = [&](const Error& error) { return Error{file + ": " + error.message}; };
  if (replay::is_recording_file(file)) {
    if (arguments.has("--seed")) return fail("--seed: a recording has a seed of its own");
    return replay::load_recording(file).and_then([&](const replay::Recording& recording) {
      return explain_recording(recording, arguments).map_error(in_file);
    });
  }
  const auto loaded = load_named_scenario(file, arguments);
  if (!loaded) return tl::unexpected(loaded.error());
  const auto explanation = explain_as_asked(loaded->script, arguments);
  if (!explanation) return tl::unexpected(in_file(explanation.error()));
  return print_explanation(*explanation, arguments, {});
}

const Registration explain_registration([] {
  return Command{
      "explain",
      "Say why each player was or was not seen on a tick",
      {{.name = "FILE",
        .help = "A recording or a scenario, or - for a scenario on standard input",
        .required = true},
       {.name = "--tick",
        .help = "The tick, from 1. By default the first catch, or else the last tick",
        .kind = Parameter::Kind::integer,
        .placeholder = "N",
        .min = 1},
       {"--player", "Only this player, from 0", Parameter::Kind::integer, "N"},
       config_parameter(),
       seed_parameter(),
       {"--json", "Print JSON", Parameter::Kind::flag}},
      {"tiptoe explain round.replay", "tiptoe explain stare.json --tick 30 --player 0 --json"},
      run_explain};
});

}  // namespace
}  // namespace tiptoe::cli
