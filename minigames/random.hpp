#pragma once

#include <cstdint>

#include "minigames/settings/setting.hpp"

namespace tiptoe {

/// SplitMix64, with ranges of its own: the standard distributions differ between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  double within(Interval range) {
    const double share = static_cast<double>(next() >> 11) * 0x1p-53;
    return range.min + share * (range.max - range.min);
  }

  /// From 0 to `count` - 1.
  int below(int count) { return static_cast<int>(next() % count); }

 private:
  std::uint64_t state_;
};

}  // namespace tiptoe
