#pragma once

#include <gmock/gmock.h>

#include <stdexcept>

#include "server/rounds/recording/recording.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "tests/kit/wanderers.hpp"

namespace tiptoe::replay {

template <class Value>
Value sure(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

/// A game of a type on a small map, where much happens in a few seconds. It has no ticks yet.
inline scenario::Script yard_script(const std::string& type, const std::string& more = "") {
  const std::string text = R"({"game": {"type": ")" + type + R"("}, "ticks": 1, "players": [],
      "settings": {"meter": {"fill_seconds": 0.5}, "sight": {"close_range": 2},
                   "player": {"width": 0.6, "height": 1.8, "walk_speed": 6,
                              "chest_height": 1, "head_height": 1.6}},
      "map": {"bounds": {"min": [0, -1, 0], "max": [31, 14, 15]},
              "fills": [{"from": [0, -1, 0], "to": [31, -1, 15], "block": "creaky_planks"},
                        {"from": [9, 0, 2], "to": [9, 1, 5], "block": "stone"}],
              "spawn": [4.5, 0, 8.5], "objectives": [[30.5, 0, 1.5]],
              "guards": [{"position": [20.5, 0, 8.5], "yaw_deg": 90}]})" +
                           more + "}";
  scenario::Script script = sure(scenario::parse_scenario(text)).script;
  script.ticks = 0;
  return script;
}

/// Gives a script with no ticks a round of wandering players.
inline scenario::Script wandered(scenario::Script script, int players, int ticks) {
  script.setup.seats = 8;
  test::Wanderers wanderers(script.setup.seed, players, script.setup.seats);
  while (script.ticks < ticks) script.add_tick(wanderers.next());
  return script;
}

}  // namespace tiptoe::replay
