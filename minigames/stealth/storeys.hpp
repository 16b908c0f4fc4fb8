#pragma once

#include "world/geometry.hpp"

// What keeps a guard and a player on different storeys apart.
namespace tiptoe {

class World;

/// Whether two upright bodies have some height in common, so that no floor can part them.
inline bool heights_overlap(Vec3 feet, double height, Vec3 other_feet, double other_height) {
  return feet.y < other_feet.y + other_height && other_feet.y < feet.y + height;
}

/// Whether a layer of blocks runs over the lower feet and under the higher ones, unbroken all the
/// way from one to the other. A stairwell on that line breaks it, and a ledge is no floor.
bool floor_between(const World& world, Vec3 feet, Vec3 other_feet);

}  // namespace tiptoe
