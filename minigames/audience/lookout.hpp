#pragma once

#include "minigames/round_state.hpp"

namespace tiptoe {

/// What could be on one player's screen, through the fixed lens of `Framing::shoulder`.
class Lookout {
 public:
  /// `margin` is how far things may move, beside the camera, before they must have been told of.
  Lookout(const CameraDirective& camera, Vec3 eye, double margin);

  /// Whether something of a block's size could show: it is in the frame, and either the camera or
  /// the player's eye has a line to it.
  bool could_see(const World& world, Vec3 middle) const;

 private:
  bool frames(Vec3 middle) const;

  Vec3 lens_;
  Vec3 eye_;
  double margin_;
  Vec3 ahead_;
  Vec3 right_;
  Vec3 up_;
};

}  // namespace tiptoe
