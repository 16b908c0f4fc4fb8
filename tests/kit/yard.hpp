#pragma once

#include <stdexcept>

#include "config/game/load_game.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::test {

/// A game file for a small, bare Azrael Sneak. The spawn is 20 blocks south of the cat, and its one
/// rope is 4 blocks along +x from there. `settings` is JSON members, each with its comma.
inline std::string yard_file(
    std::string_view settings = R"("guard": {"asleep_seconds": [500, 500]},)") {
  return R"({"type": "azrael_sneak", )" + std::string(settings) + R"( "map": {
    "bounds": {"min": [-32, -1, -32], "max": [31, 14, 31]},
    "fills": [{"from": [-32, -1, -32], "to": [31, -1, 31], "block": "stone"}],
    "spawn": [0.5, 0, -20.5], "objectives": [[4.5, 0, -20.5]],
    "guards": [{"position": [0.5, 0, 0.5], "yaw_deg": 180}]}})";
}

inline std::shared_ptr<const config::Game> game_from(const std::string& name,
                                                     std::string_view file) {
  const TempFolder folder;
  Result<config::Game> game = config::load_game(folder.write(name + ".json", file).string());
  if (!game) throw std::runtime_error(game.error().message);
  return std::make_shared<config::Game>(std::move(*game));
}

inline std::shared_ptr<const config::Game> shipped_game(std::string_view name) {
  return std::make_shared<config::Game>(config::load_game(name).value());
}

}  // namespace tiptoe::test
