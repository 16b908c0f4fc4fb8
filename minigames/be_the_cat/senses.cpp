#include "minigames/be_the_cat/senses.hpp"

#include "minigames/stealth/judge_sight.hpp"

namespace tiptoe::be_the_cat {

bool Foresight::could_see(const PlayerState& sneaker, Vec3 way) const {
  const auto could_see_at = [&](Vec3 feet) {
    const double gaze_deg = turn_toward(cat.yaw_deg, yaw_of(feet - cat.position), turn_deg);
    return judge_sight(world, sight, cat.position, gaze_deg, feet, chest_height_of(player, sneaker))
        .seen();
  };
  // This tick's verdict spares most of the rays.
  const SightVerdict& now = sneaker.sight;
  const bool is_plainly_hidden =
      now.rule == SightRule::blocked || now.offset_deg > sight.full_angle_deg / 2 + turn_deg;
  Vec3 feet = sneaker.body.position;
  if (now.seen() || (!is_plainly_hidden && could_see_at(feet))) return true;
  if (way == Vec3{} || !could_see_at(feet + way)) return false;

  // Walking into a wall gives nobody away.
  stride_over_ledges(world, player.size(), player.step_height, way, feet);
  return could_see_at(feet);
}

Vec3 rough_place_of(Vec3 noise, Vec3 cat) {
  constexpr double sector_deg = 45;
  constexpr double distance = 20;
  return cat + distance * direction_of(sector_deg * std::round(yaw_of(noise - cat) / sector_deg));
}

}  // namespace tiptoe::be_the_cat
