#include "server/rounds/scenario/scenario.hpp"

#include <fmt/format.h>

#include "server/rounds/scenario/json_text.hpp"
#include "server/rounds/scenario/read_expectations.hpp"
#include "server/rounds/scenario/read_game.hpp"
#include "server/rounds/scenario/read_players.hpp"
#include "server/rounds/scenario/read_setup.hpp"
#include "server/rounds/scenario/setup_warnings.hpp"

namespace tiptoe::scenario {
namespace {

void read_seeds(const config::Field& root, Scenario& scenario) {
  const auto count = root["seeds"].integer(1, max_seeds);
  if (count && root["seed"]) root["seeds"].reject(R"(give "seed" or "seeds", not both)");
  if (count) scenario.script.setup.seed = 1;
  scenario.seed_count = static_cast<int>(count.value_or(1));
  scenario.states_seed = count || root["seed"] || scenario.script.game.daily;
}

std::vector<std::string> unfinished_walks(const Playback& playback) {
  std::vector<std::string> lines;
  const RoundState& last = playback.state();
  for (std::size_t seat = 0; seat < last.players.size(); ++seat) {
    const std::optional<Vec3> goal = playback.walking_to(seat);
    if (!goal || last.outcome != Outcome::playing) continue;
    lines.push_back(
        fmt::format("player {} had not walked to [{}, {}] by tick {}, the last, and is at ", seat,
                    exact_text(goal->x), exact_text(goal->z), last.tick));
    append_rounded(lines.back(), last.players[seat].body.position);
  }
  return lines;
}

}  // namespace

Result<Scenario> read_scenario(const config::Document& document,
                               const config::Folder& config_folder) {
  config::Diagnostics diagnostics;
  const config::Field root(document, diagnostics);
  if (root["solve"]) {
    root["solve"].reject_key("this file is a test of a level, which `tiptoe test` runs");
    return diagnostics.failure();
  }
  if (!root.expect_file(
          {"description", "game", "day", "settings", "map", "seed", "seeds", "tick_rate", "ticks",
           "unloaded_chunks", "objectives_done", "lead_seat", "guards", "players", "expect"},
          file_version)) {
    return diagnostics.failure();
  }
  root["description"].text();

  Scenario scenario;
  Script& script = scenario.script;
  auto game = read_game(root, config_folder);
  script.ticks = static_cast<int>(root.required("ticks").integer(1, Script::max_ticks).value_or(1));
  read_players(root["players"], script);
  if (!game) return diagnostics.failure();

  script.game = std::move(*game);
  script.setup.seed = script.game.seed.value_or(0);
  read_seeds(root, scenario);
  read_setup(root, script);
  // Expectations are checked against the guards and players, so those must have been read well.
  if (diagnostics.ok()) scenario.expectations = read_expectations(root["expect"], script);
  if (!diagnostics.ok()) return diagnostics.failure();
  warn_of_setup(root, script);
  scenario.warnings = diagnostics.warnings();
  return scenario;
}

Result<Scenario> load_scenario(const std::filesystem::path& file,
                               const config::Folder& config_folder) {
  return config::Document::load(file).and_then(
      [&](const config::Document& document) { return read_scenario(document, config_folder); });
}

Result<Scenario> parse_scenario(std::string_view text, const std::filesystem::path& file,
                                const config::Folder& config_folder) {
  return config::Document::parse(text, file.string(), file.parent_path())
      .and_then(
          [&](const config::Document& document) { return read_scenario(document, config_folder); });
}

Verdict run_scenario(const Scenario& scenario,
                     const std::function<void(const RoundState&)>& watch) {
  Playback playback(scenario.script);
  Judge judge(scenario.expectations);
  while (playback.advance()) {
    judge.observe(playback.state());
    if (watch) watch(playback.state());
  }
  return {playback.state(), judge.failures(playback.state()), unfinished_walks(playback)};
}

}  // namespace tiptoe::scenario
