#include "server/rounds/bots/shelter.hpp"

#include "minigames/stealth/judge_sight.hpp"

namespace tiptoe::bots {

Shelter shelter_at(const Map& map, const Stage& stage, const World& world,
                   const SightSettings& sight, Vec3 feet) {
  const PlayerSettings& player = stage.player;
  // A shadow's very edge is no cover, so the points round the place must be hidden too.
  const double margin = player.width / 6;
  const std::array<Vec3, 4> shifts{
      {{margin, 0, 0}, {-margin, 0, 0}, {0, 0, margin}, {0, 0, -margin}}};
  const auto is_hidden_from = [&](Vec3 guard, double chest_height) {
    return std::ranges::none_of(shifts, [&](Vec3 shift) {
      return judge_sight(world, sight, guard, yaw_of(feet - guard), feet + shift, chest_height)
          .seen();
    });
  };
  const double low_chest =
      player.crouch_speed > 0 ? player.crouch_chest_height : player.chest_height;
  Shelter shelter;
  for (const GuardPost& guard : map.guards) {
    shelter.standing &= is_hidden_from(guard.position, player.chest_height);
    shelter.crouching &= is_hidden_from(guard.position, low_chest);
    shelter.too_close |= distance_between(guard.position, feet) < sight.close_range + player.width;
  }
  shelter.crouching |= stage.hides_the_still();
  return shelter;
}

Shelters survey_shelters(const Study& study) {
  Shelters shelters;
  for (int place = 0; place < study.graph.size(); ++place) {
    shelters.push_back(shelter_at(study.map, study.stage, study.bare_world, study.sight,
                                  study.graph.position(place)));
  }
  return shelters;
}

}  // namespace tiptoe::bots
