// Config text: its encodings, comments and syntax, maps, settings, and edits that keep comments.

#include "config/game/load_game.hpp"
#include "config/json/edit.hpp"
#include "config/map/canonical.hpp"
#include "config/map/load_map.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {
namespace {

constexpr std::string_view small_map = R"({"version": 1, // A comment.
  "bounds": {"min": [-8, -1, -8], "max": [7, 14, 7]},
  "palette": {"red": {"like": "slab", "color": "#ff0000", "creaks": true, "halves": ["up"]}},
  "doors": [{"name": "d", "from": [1, 0, 1], "to": [1, 1, 2], "block": "red", "seconds": 2}],
  "lights": [{"name": "l", "position": [2, 0, 2]}], "keys": [{"position": [2, 0, 1], "opens": ["d"]}],
  "levers": [{"position": [0, 0, 1], "opens": "d", "puts_out": "l"}], "checkpoints": [[0, 0, 2]],
  "prefabs": {"tree": [{"shape": "sphere", "center": [0, 2, 0], "radius": 1.5, "block": "leaves"},
    {"shape": "cylinder", "base": [0, 0, 0], "radius": 1, "height": 2, "block": "log"}]},
  "fills": [{"from": [-8, -1, -8], "to": [7, -1, 7], "block": "red", "chance": 0.9},
    {"prefab": "tree", "at": [[5, 0, 5]], "rotation_deg": 90}],
  "spawn": [-4, 0, -4], "objectives": [{"position": [3, 0, -3], "kind": "key"}],
  "guards": [{"position": [0, 0, 0], "yaw_deg": 90, "patrol": [[1, 0, 1], [2, 0, -2]],
    "blocked_arcs": [[170, -170]]}], "markers": {"cage": [1, 2, 3]},})";

constexpr std::string_view some_settings = R"({"sight": {"mode": "falloff", "range": 8e1},
  /* caf\u00e9 */ "meter": {"fill_seconds": 0.5}, "player": {"width": 1, "walk_speed": 9}})";

/// A game that loads must also be safe to play.
void play_briefly(const Result<config::Game>& game) {
  if (!game || !game->rules->problems().empty()) return;
  const std::unique_ptr<Minigame> round = game->rules->start({.seats = 1});
  const SeatInput input = SeatInput::playing({.move_x = 1, .move_z = 0.5, .jump = true});
  for (int tick = 0; tick < 20; ++tick) round->tick({&input, 1});
}

void try_as_map(std::string_view text) {
  const auto map = config::parse_map(text, "map.json");
  if (!map) return;
  const BlockPos size = (*map)->world.bounds().size();
  if (std::int64_t{size.x} * size.y * size.z > 100'000) return;
  const std::string canonical = config::map_to_json(**map);
  const auto again = config::parse_map(canonical, "canonical.json");
  require(again && config::map_to_json(**again) == canonical);
  play_briefly(
      config::restore_game("fuzz", text.size() % 2 ? "vault" : "azrael_sneak", "{}", text));
}

}  // namespace

std::vector<std::string> seeds() {
  std::string utf16 = "\xff\xfe";
  for (const char letter : some_settings) utf16 += {letter, '\0'};
  return {std::string(small_map), std::string(some_settings), utf16,
          "\xef\xbb\xbf{\"a\": [null, true, -1.5e3, \"\\ud83d\\ude00\\n\"]}\r\n// caf\xe9"};
}

void run(std::string_view input) {
  if (!config::Document::parse(input, "input.json")) return;
  try_as_map(input);
  if (input.find("bounds") == std::string_view::npos) {
    for (const GameType& type : game_types()) {
      play_briefly(config::restore_game("fuzz", type.name, input, small_map));
    }
  }
  const config::KeyChange change{"sight.range", "12"};
  const Result<std::string> edited = config::change_keys(input, "input.json", {&change, 1});
  require(!edited || config::Document::parse(*edited, "edited.json"));
}

}  // namespace tiptoe::fuzz
