#pragma once

#include "world/import/placement.hpp"

namespace tiptoe::maps {

/// How a structure stands on a meadow whose grass is at y = -1.
struct Siting {
  int depth = 0;  ///< How many of its layers are at or under the grass.
  /// The place nearest to its middle that a player can walk to, with x and z from its corner.
  Vec3 rope{};
  bool rope_is_indoors = false;
  bool shut = false;  ///< It has a room, and nobody can get into any.
};

/// Sinks a structure through the ground that it was saved with, and further if that is the only
/// way in. A part of a world is sunk to its surface. Refuses one that no map could hold.
Result<Siting> choose_siting(const structures::Structure& structure,
                             const structures::BlockChoices& blocks, const BlockRegistry& registry);

}  // namespace tiptoe::maps
