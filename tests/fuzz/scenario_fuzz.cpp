// Scenario files: their players, guards and expectations, and what is written about the round.

#include <fmt/format.h>

#include <algorithm>

#include "server/rounds/scenario/explanation.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "server/rounds/scenario/trace.hpp"
#include "target.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::fuzz {
namespace {

using namespace scenario;

constexpr int longest_run_ticks = 30;

constexpr std::string_view small_field = R"({"bounds": {"min": [-6, -1, -6], "max": [5, 13, 5]},
  "fills": [{"from": [-6, -1, -6], "to": [5, -1, 5], "block": "stone"}], "spawn": [-3, 0, -3],
  "objectives": [[3, 0, -3]], "guards": [{"position": [0.5, 0, 2.5], "yaw_deg": 180}]})";

const std::filesystem::path& scenario_path() {
  static const test::TempFolder folder;
  static const std::filesystem::path path = [] {
    folder.write("field.json", small_field);
    for (const GameType& type : game_types()) {
      folder.write(fmt::format("{}.json", type.name),
                   fmt::format(R"({{"map": "field.json", "type": "{}"}})", type.name));
    }
    // At its own scale the whole field is in reach, and every round would end on tick 1.
    folder.write("vault.json", R"({"map": "field.json", "type": "vault",
        "objective": {"reach": 1}, "guard": {"catch_distance": 1}})");
    return folder.path() / "scenario.json";
  }();
  return path;
}

// Escapes and other encodings could spell such a path too. The config target covers those.
bool may_leave_its_folder(std::string_view text) {
  using namespace std::string_view_literals;
  return std::ranges::any_of(std::array{"\"/"sv, ".."sv, "\\"sv, "\0"sv},
                             [&](std::string_view part) { return text.find(part) != text.npos; });
}

std::string trace_of(const Scenario& scenario) {
  std::string trace;
  run_scenario(scenario, [&](const RoundState& state) {
    append_trace_line(trace, state, scenario.script.game.rules->stage());
  });
  return trace;
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> files{
      R"({"game": "azrael_sneak.json", "ticks": 20, "seed": 7, "tick_rate": 10, "version": 1,
    "settings": {"meter": {"fill_seconds": 0.3}}, "description": "A stare.",
    "guards": [{"position": [0.5, 0, 0.5], "yaw_deg": 135, "state": "awake", "hold": true}],
    "players": [{"position": [-2.5, 0, -2.5], "inputs": [{"ticks": 4, "move": [1, 0.5],
      "jump": true, "crouch": true}, {"ticks": 2, "sprint": true, "interact": true}]},
      {"join_tick": 3, "leave_tick": 9}],
    "expect": [{"at_tick": 3, "that": {"players[0].meter": {"min": 0.2, "max": 0.4}}},
      {"first_on_tick": [2, 9], "that": {"event": {"type": "caught", "player": 0}}}]})",
      R"({"game": "vault.json", "map": "field.json", "ticks": 25, "unloaded_chunks": [[0, -1]],
    "players": [{}], "expect": [{"never": {"event": "noise"}, "from_tick": 2, "to_tick": 8},
      {"always": {"players[0].position": {"about": [-3, 0, -3], "within": 1}}},
      {"sometime": {"guards[0].state": "chase", "guards[0].yaw_deg": 10}}]})",
      R"({"game": "vault.json", "ticks": 30, "seeds": 2, "objectives_done": [],
    "guards": [{"look_at": [1, -4]}], "players": [{"meter": 0.5, "leave_tick": 25, "inputs": [
      {"walk_to": [-1, -2], "sprint": true}, {"walk_to": [9, 9], "ticks": 4}]}],
    "expect": [{"never": {"objectives[0].done": true}}]})",
      R"({"game": "statues.json", "ticks": 9, "players": [{"inputs": [{"ticks": 9,
    "move": [1, 0]}]}], "expect": [{"at_end": {"outcome": "won", "players[0].seen": false}}]})",
      R"({"game": "story_2", "ticks": 30, "settings": {"meter": {"fill_seconds": 0.2}},
    "map": {"bounds": {"min": [-6, -1, -6], "max": [5, 13, 5]}, "spawn": [-3, 0, -3],
      "fills": [{"from": [-6, -1, -6], "to": [5, -1, 5], "block": "stone"}],
      "doors": [{"name": "d", "from": [0, 0, -6], "to": [0, 2, 0], "block": "bricks"}],
      "levers": [{"position": [-2, 0, -3], "opens": "d"}], "checkpoints": [[-2, 0, -4]],
      "markers": {"acorn": [-3, 0, -3]}, "objectives": [[3, 0, -3], [3, 0, 3]],
      "guards": [{"position": [0.5, 0, 2.5]}]}, "guards": [{"state": "awake"}],
    "players": [{"inputs": [{"interact": true, "ticks": 2}, {"throw_at": [4, 0, 4]}, {"walk_to": [3, -3]}]},
      {"inputs": [{"steps": [{}, {"jump": true}]}, {"absent": true}, {"rejoin": true}]}],
    "expect": [{"sometime": {"active_devices": 1}}, {"at_end": {"stakes.lives_left": 2}}]})"};
  for (const char* game : {"be_the_cat.json", "tag", "crumble", "parkour", "hide_and_seek"}) {
    files.push_back(fmt::format(R"({{"game": "{}", "ticks": 30, "tick_rate": 1, "players": [
      {{"inputs": [{{"move": [1, 0], "jump": true, "ticks": 9}}, {{"interact": true, "ticks": 9}}]}},
      {{"inputs": [{{"throw_at": [1, 0, 1]}}, {{"move": [0, -1], "crouch": true, "ticks": 20}}]}},
      {{"join_tick": 4, "leave_tick": 20}}], "expect": [{{"never": {{"event": "won"}}}}]}})",
                                game));
  }
  return files;
}

void run(std::string_view input) {
  if (may_leave_its_folder(input)) return;
  Result<Scenario> scenario = parse_scenario(input, scenario_path());
  if (!scenario) return;
  Script& script = scenario->script;
  script.ticks = std::min(script.ticks, longest_run_ticks);
  const std::string trace = trace_of(*scenario);
  if (const auto explanation = explain(script, std::nullopt, std::nullopt)) {
    require(!explanation_text(*explanation, {}).empty());
    require(!explanation_json(*explanation, {}).empty());
  }

  const BlockPos size = script.game.map->world.bounds().size();
  if (std::int64_t{size.x} * size.y * size.z > 100'000) return;
  const Result<Scenario> written = parse_scenario(scenario_text(script), scenario_path());
  require(written && trace_of(*written) == trace && run_scenario(*written).failures.empty());
}

}  // namespace tiptoe::fuzz
