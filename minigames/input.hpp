#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "world/geometry.hpp"

namespace tiptoe {

/// What a player presses for one step.
struct Input {
  static constexpr int move_units = 127;  ///< In a full push, as a client sends it.

  double move_x = 0;  ///< In world axes. A move longer than 1 is shortened to 1.
  double move_z = 0;
  bool jump = false;
  bool sprint = false;
  bool crouch = false;
  bool interact = false;

  bool operator==(const Input&) const = default;
};

/// `joining` puts a fresh player in the seat, who then plays that same tick.
enum class Presence : std::uint8_t { absent, joining, present };

/// One seat's part of one tick.
struct SeatInput {
  static constexpr int max_steps = 2;

  Presence presence = Presence::absent;
  /// Normally 1. A player whose input is late takes 0 steps, and 2 later to catch up, so that
  /// their body follows exactly the path that their client predicted.
  std::uint8_t step_count = 0;
  std::array<Input, max_steps> steps{};
  std::optional<Vec3> throw_at{};  ///< Throws what the player carries, if anything.

  static SeatInput playing(Input input) { return {Presence::present, 1, {input, {}}}; }
  static SeatInput joining(Input input = {}) { return {Presence::joining, 1, {input, {}}}; }

  bool operator==(const SeatInput&) const = default;
};

}  // namespace tiptoe
