#pragma once

#include <utility>
#include <vector>

#include "minigames/pace.hpp"

namespace tiptoe::bots {

/// Hands a bot what it saw as late as a person would act on it.
template <class Glance>
class Reflex {
 public:
  static constexpr double seconds = 0.3;

  explicit Reflex(Pace pace) : glances_(pace.at_least_one_tick(seconds)) {}

  /// Call it once a tick. The first few calls give an empty `Glance`.
  Glance swap(Glance now) {
    oldest_ = (oldest_ + 1) % glances_.size();
    return std::exchange(glances_[oldest_], now);
  }

 private:
  std::vector<Glance> glances_;
  std::size_t oldest_ = 0;
};

}  // namespace tiptoe::bots
