#pragma once

#include "minigames/round_state.hpp"

// What the cat can learn of a sneaker.
namespace tiptoe::be_the_cat {

/// The cat's eyes, a moment from now.
struct Foresight {
  const World& world;
  const SightSettings& sight;
  const PlayerSettings& player;
  const GuardState& cat;
  double turn_deg = 0;  ///< How far he could turn meanwhile.

  /// Whether he could see a sneaker who stays where they are, or goes on by `way`.
  bool could_see(const PlayerState& sneaker, Vec3 way) const;
};

/// Where a noise that he does not see seems to be: a fixed way off, on one of eight bearings.
Vec3 rough_place_of(Vec3 noise, Vec3 cat);

}  // namespace tiptoe::be_the_cat
