#include "server/tools/heatmap/exposure.hpp"

#include <algorithm>

#include "minigames/stealth/judge_sight.hpp"
#include "server/tools/heatmap/gazes.hpp"

namespace tiptoe::heatmap {

std::optional<double> Exposure::share_at(Vec3 point) const {
  const BlockPos at = block_containing(point);
  if (!places.contains(at.x, at.z) || !places.at(at.x, at.z)) return std::nullopt;
  return shares.at(at.x, at.z);
}

Exposure measure_exposure(const Rules& rules, bool crouching,
                          const std::function<void(double)>& report) {
  const World& world = rules.map().world;
  const Stage& stage = rules.stage();
  const double chest_height =
      crouching ? stage.player.crouch_chest_height : stage.player.chest_height;
  Exposure exposure{find_standing_places(rules.map(), stage.player),
                    ColumnGrid<double>(world.bounds()), crouching};

  const std::vector<Moment> moments = sample_gazes(rules);
  double moments_done = 0;
  for (const Moment& moment : moments) {
    exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
      const auto sees_it = [&](const Gaze& gaze) {
        return judge_sight(world, stage.sight, gaze.position, gaze.yaw_deg, *feet, chest_height)
            .seen();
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
