#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/geometry.hpp"

namespace tiptoe {

/// The halves of its cell that a block fills, as bits, or 0 for a block that is not cut. Stairs
/// that rise to the east are `down | east`. North is -z, and east is +x.
using Halves = std::uint8_t;

namespace half {
enum Bit : Halves { down = 1, up = 2, north = 4, east = 8, south = 16, west = 32 };
}

/// From the lowest bit.
inline constexpr auto half_names =
    std::to_array<std::string_view>({"down", "up", "north", "east", "south", "west"});

/// The three halves that an eighth of a block lies in. `eighth` counts half blocks.
inline Halves halves_round(BlockPos eighth) {
  return ((eighth.x & 1) != 0 ? half::east : half::west) |
         ((eighth.y & 1) != 0 ? half::up : half::down) |
         ((eighth.z & 1) != 0 ? half::south : half::north);
}

/// How a block is set down: turned as yaw is, which takes north to east, and perhaps upside down.
struct Orientation {
  int quarter_turns = 0;
  bool flipped = false;

  Halves applied_to(Halves halves) const {
    const int sides = halves >> 2 << quarter_turns % 4;
    const int levels = flipped ? (halves & half::down) << 1 | (halves & half::up) >> 1 : halves & 3;
    return static_cast<Halves>(((sides | sides >> 4) & 15) << 2 | levels);
  }
};

}  // namespace tiptoe
