#include "server/tools/heatmap/summary.hpp"

#include <fmt/format.h>

#include "minigames/stealth/objective.hpp"

namespace tiptoe::heatmap {
namespace {

std::string share_text(std::optional<double> share) {
  if (!share) return "no place to stand was found there";
  return *share == 0 ? "never seen" : fmt::format("seen {:.1f}% of the time", 100 * *share);
}

std::optional<double> safest_share_in_reach(const config::Game& game, const Exposure& exposure,
                                            Vec3 objective) {
  const Stage& stage = game.rules->stage();
  const Setting* through_walls = find_setting(game.settings, "objective.through_walls");
  const ObjectiveSettings reach{
      .reach = stage.objective_reach,
      .through_walls = through_walls && std::get<bool>(through_walls->value)};
  std::optional<double> safest;
  exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
    if (feet && within_reach(game.map->world, reach, *feet, stage.player.chest_height, objective)) {
      safest = std::min(safest.value_or(1), exposure.shares.at(x, z));
    }
  });
  return safest;
}

}  // namespace

std::string summarize(const config::Game& game, const Exposure& exposure) {
  const Rules& rules = *game.rules;
  int places = 0;
  int hidden = 0;
  double total_share = 0;
  exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
    if (!feet) return;
    ++places;
    hidden += exposure.shares.at(x, z) == 0 ? 1 : 0;
    total_share += exposure.shares.at(x, z);
  });

  const double percent_per_place = 100.0 / std::max(1, places);
  std::string text = fmt::format(
      "{} places to stand, seen {:.1f}% of the time on average; {:.1f}% are never seen\n", places,
      total_share * percent_per_place, hidden * percent_per_place);
  const auto is_shown = [&](Vec3 place) {
    return is_on_floor(place, exposure.floor_y, rules.stage().player);
  };
  if (is_shown(rules.map().spawn))
    text += fmt::format("spawn: {}\n", share_text(exposure.share_at(rules.map().spawn)));
  int number = 0;
  for (const Objective& objective : rules.map().objectives) {
    ++number;
    if (!is_shown(objective.position)) continue;
    const auto safest = safest_share_in_reach(game, exposure, objective.position);
    text += fmt::format("objective {}, from its safest side: {}\n", number, share_text(safest));
  }
  if (rules.stage().hides_the_still())
    text += "in this game, being seen matters only while moving\n";
  return text;
}

}  // namespace tiptoe::heatmap
