#include "server/rounds/daily/draw.hpp"

#include <fmt/format.h>

#include "config/game/game_reader.hpp"
#include "config/game/load_game.hpp"
#include "config/map/load_map.hpp"
#include "server/rounds/daily/scenery.hpp"
#include "server/rounds/solver/fairness.hpp"

namespace tiptoe::daily {
namespace {

using solver::Strategy;

constexpr solver::Thresholds fair_day{.min_skilled_wins = 100,
                                      .min_skill_gain = 15,
                                      .max_lazy_wins = 0,
                                      .min_lazy_score = std::nullopt};

// People hesitate, and the bot does not.
double par_for(double skilled_seconds) { return 5 * std::ceil(skilled_seconds * 1.15 / 5); }

/// So that all three stars can be had, and patience alone still wins.
bool is_fair(const solver::Report& report) {
  return missed_thresholds(report, fair_day).empty() && report[Strategy::skilled].uncaught() > 0 &&
         report[Strategy::careful].wins() > 0;
}

}  // namespace

Result<Draw> draw_day(Day day, const std::stop_token& stop) {
  Result<config::Game> game = config::load_game(config::shipped_daily_game);
  if (!game) return tl::unexpected(game.error());
  Random random(Random(day.time_since_epoch().count()).next());
  int candidates = 0;
  for (int layout = 0; layout < max_layouts && !stop.stop_requested(); ++layout) {
    const auto map = config::parse_map(map_file_of(draw_layout(random), day), "the day's map");
    if (!map) return tl::unexpected(map.error());
    game->map = *map;
    config::make_rules(*game);
    if (!game->rules->problems().empty()) continue;
    const solver::Solver bots(*game);
    for (int tries = 0; tries < seeds_per_layout; ++tries) {
      ++candidates;
      const std::uint64_t seed = random.next() >> 32;
      solver::Report report;
      bots.play(seed, report);
      if (!is_fair(report)) continue;
      return Draw{.day = day,
                  .map = *map,
                  .map_hash = config::with_rules(*game).map_hash,
                  .seed = seed,
                  .par_seconds = par_for(report[Strategy::skilled].score_seconds.front()),
                  .candidates = candidates};
    }
  }
  return fail(fmt::format("none of the {} candidates for {} is fair", candidates, text_of(day)));
}

config::Game with_draw(config::Game game, const Draw& draw) {
  game.day = text_of(draw.day);
  game.seed = draw.seed;
  game.map = draw.map;
  game.map_hash = draw.map_hash;
  auto& par = std::get<double>(find_setting(game.settings, "round.par_seconds")->value);
  if (par == 0) par = draw.par_seconds;
  config::make_rules(game);
  return game;
}

}  // namespace tiptoe::daily
