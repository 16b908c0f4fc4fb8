#include "server/rounds/bots/shelter.hpp"

#include "minigames/stealth/judge_sight.hpp"

namespace tiptoe::bots {
namespace {

bool exposed_to(const Study& study, Vec3 guard, Vec3 feet, double chest_height) {
  // A shadow's very edge is no cover, so the points round the place must be hidden too.
  const double margin = study.stage.player.width / 6;
  return std::ranges::any_of(
      std::array<Vec3, 4>{{{margin, 0, 0}, {-margin, 0, 0}, {0, 0, margin}, {0, 0, -margin}}},
      [&](Vec3 shift) {
        return judge_sight(study.bare_world, study.sight, guard, yaw_of(feet - guard), feet + shift,
                           chest_height)
            .seen();
      });
}

Shelter shelter_at(const Study& study, Vec3 feet) {
  const PlayerSettings& player = study.stage.player;
  const double low_chest =
      player.crouch_speed > 0 ? player.crouch_chest_height : player.chest_height;
  Shelter shelter;
  for (const GuardPost& guard : study.map.guards) {
    shelter.standing &= !exposed_to(study, guard.position, feet, player.chest_height);
    shelter.crouching &= !exposed_to(study, guard.position, feet, low_chest);
    shelter.too_close |=
        distance_between(guard.position, feet) < study.stage.sight.close_range + player.width;
  }
  shelter.crouching |= study.stage.hides_the_still();
  return shelter;
}

}  // namespace

Shelters survey_shelters(const Study& study) {
  Shelters shelters;
  for (int place = 0; place < study.graph.size(); ++place) {
    shelters.push_back(shelter_at(study, study.graph.position(place)));
  }
  return shelters;
}

}  // namespace tiptoe::bots
