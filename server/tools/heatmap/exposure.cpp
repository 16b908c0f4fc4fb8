#include "server/tools/heatmap/exposure.hpp"

#include <algorithm>

#include "minigames/devices/wiring.hpp"
#include "minigames/stealth/judge_sight.hpp"
#include "server/tools/heatmap/gazes.hpp"

namespace tiptoe::heatmap {

std::optional<double> Exposure::share_at(Vec3 point) const {
  const BlockPos at = block_containing(point);
  if (!places.contains(at.x, at.z) || !places.at(at.x, at.z)) return std::nullopt;
  return shares.at(at.x, at.z);
}

Exposure measure_exposure(const Rules& rules, bool crouching,
                          const std::function<void(double)>& report,
                          std::optional<double> floor_y) {
  const World world = with_doors_open(rules.map());
  const Stage& stage = rules.stage();
  const SightSettings sight = sight_by_lights(stage, rules.map());
  const double chest_height =
      crouching ? stage.player.crouch_chest_height : stage.player.chest_height;
  Exposure exposure{find_standing_places(rules.map(), stage.player, floor_y),
                    ColumnGrid<double>(world.bounds()), crouching, floor_y};

  const std::vector<Moment> moments = sample_gazes(rules);
  double moments_done = 0;
  for (const Moment& moment : moments) {
    exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
      const auto sees_it = [&](const Gaze& gaze) {
        return judge_sight(world, sight, gaze.position, gaze.yaw_deg, *feet, chest_height).seen();
      };
      if (feet && std::ranges::any_of(moment.gazes, sees_it)) {
        exposure.shares.at(x, z) += moment.share;
      }
    });
    report(++moments_done / static_cast<double>(moments.size()));
  }
  return exposure;
}

}  // namespace tiptoe::heatmap
