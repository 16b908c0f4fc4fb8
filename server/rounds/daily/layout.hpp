#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "minigames/random.hpp"
#include "world/angle.hpp"

namespace tiptoe::daily {

/// Of the ground inside the hedge. The cat lies in its middle, on block 0, 0, 0.
inline constexpr int field_radius = 38;

/// One of the prefabs in scenery.cpp, and where it stands.
struct Piece {
  std::string_view prefab;
  BlockPos at{};
  int rotation_deg = 0;
};

/// Where everything is on a round field.
struct Layout {
  BlockPos spawn{};
  BlockPos cage{};
  int cat_yaw_deg = 0;
  std::vector<Arc> blocked_arcs{};
  std::vector<BlockPos> ropes{};
  std::vector<BlockPos> acorns{};
  std::vector<Piece> ground{};  ///< Later ones cover earlier ones.
  std::vector<Piece> pieces{};  ///< What stands on it.
};

/// Whether it is fair is for the solver to say.
Layout draw_layout(Random& random);

}  // namespace tiptoe::daily
