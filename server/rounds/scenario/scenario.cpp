#include "server/rounds/scenario/scenario.hpp"

#include "config/game/load_game.hpp"
#include "server/rounds/daily/draw.hpp"
#include "server/rounds/scenario/read_expectations.hpp"
#include "server/rounds/scenario/read_players.hpp"
#include "server/rounds/scenario/read_setup.hpp"
#include "server/rounds/scenario/setup_warnings.hpp"

namespace tiptoe::scenario {
namespace {

constexpr int scenario_version = 1;

/// Gives a daily game the map and the seed of the scenario's day.
void read_day(const config::Field& root, Script& script) {
  if (!script.game.daily) return root["day"].reject("is only for a daily game on its own map");
  const std::optional<std::string> text = root["day"].text();
  const Result<daily::Draw> draw =
      (text ? daily::parse_day(*text) : daily::today()).and_then([](daily::Day day) {
        return daily::draw_day(day);
      });
  if (!draw) return root[text ? "day" : "game"].reject(draw.error().message);
  script.game = with_draw(std::move(script.game), *draw);
  script.setup.seed = draw->seed;
}

Result<Scenario> read_scenario(const config::Document& document) {
  config::Diagnostics diagnostics;
  const config::Field root(document, diagnostics);
  if (!root.expect_file({"description", "game", "day", "settings", "map", "seed", "tick_rate",
                         "ticks", "unloaded_chunks", "guards", "players", "expect"},
                        scenario_version)) {
    return diagnostics.failure();
  }
  root["description"].text();

  Scenario scenario;
  Script& script = scenario.script;
  auto game = config::derive_game(root.required("game"), root["settings"], root["map"]);
  script.ticks = static_cast<int>(root.required("ticks").integer(1, Script::max_ticks).value_or(1));
  read_players(root["players"], script);
  if (!game) return diagnostics.failure();

  script.game = std::move(*game);
  read_day(root, script);
  read_setup(root, script);
  // Expectations are checked against the guards and players, so those must have been read well.
  if (diagnostics.ok()) scenario.expectations = read_expectations(root["expect"], script);
  if (!diagnostics.ok()) return diagnostics.failure();
  warn_of_setup(root, script);
  scenario.warnings = diagnostics.warnings();
  return scenario;
}

}  // namespace

Result<Scenario> load_scenario(const std::filesystem::path& file) {
  return config::Document::load(file).and_then(read_scenario);
}

Result<Scenario> parse_scenario(std::string_view text, const std::filesystem::path& file) {
  return config::Document::parse(text, file.string(), file.parent_path()).and_then(read_scenario);
}

Verdict run_scenario(const Scenario& scenario,
                     const std::function<void(const RoundState&)>& watch) {
  Playback playback(scenario.script);
  Judge judge(scenario.expectations);
  while (playback.advance()) {
    judge.observe(playback.state());
    if (watch) watch(playback.state());
  }
  return {playback.state(), judge.failures(playback.state())};
}

}  // namespace tiptoe::scenario
