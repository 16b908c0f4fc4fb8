#pragma once

#include <stop_token>

#include "config/game/game.hpp"
#include "server/rounds/daily/day.hpp"

namespace tiptoe::daily {

inline constexpr int max_layouts = 24;
/// Studying a layout costs more than playing it, so each is tried with several seeds.
inline constexpr int seeds_per_layout = 8;

/// What everybody plays on one day.
struct Draw {
  Day day;
  std::shared_ptr<const Map> map;
  std::string map_hash;
  std::uint64_t seed = 0;
  double par_seconds = 0;
  int candidates = 0;  ///< How many pairs of a layout and a seed were tried, with this one.
};

/// The day's first candidate that the solver finds fair under the shipped settings. It is a pure
/// function of the day, and too slow for a thread that others wait for.
Result<Draw> draw_day(Day day, const std::stop_token& stop = {});

/// A daily game with a day's map and seed, and with its par unless the game sets one.
config::Game with_draw(config::Game game, const Draw& draw);

}  // namespace tiptoe::daily
