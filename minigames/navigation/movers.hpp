#pragma once

#include "minigames/movement.hpp"
#include "minigames/navigation/nav_graph.hpp"
#include "minigames/pace.hpp"

// The two ways of moving that a NavGraph is built with.
namespace tiptoe {

/// The input that takes a player toward `target` by at most `stride`, as coarse as a client's.
Input steer(Vec3 from, Vec3 target, double stride);

/// Walks, jumps up ledges and drops, but leaps no gap. Each move is tried with the game's own
/// movement, so steering along it for its ticks arrives.
NavGraph::Mover player_mover(const PlayerSettings& player, Pace pace);

/// Several times as quick, for a graph whose moves need no ticks and no creaks.
NavGraph::Mover untimed(NavGraph::Mover mover);

/// A body that keeps its feet on the ground, and takes steps of up to `step_height` up and down.
struct Climber {
  BodySize size;
  double step_height = 0;

  /// Where a stride toward `target` ends. He stays where he is rather than go over an edge.
  Vec3 after_stride(const World& world, Vec3 feet, Vec3 target, double stride) const;
  bool can_stand(const World& world, Vec3 feet) const;
  /// Whether he can go straight from one place to the other on one level, with room to spare.
  bool way_is_level_and_free(const World& world, Vec3 from, Vec3 to) const;
  NavGraph::Mover mover() const;
};

}  // namespace tiptoe
