#pragma once

#include <deque>

#include "server/base/metrics.hpp"

namespace tiptoe::admin {

struct Sample {
  std::int64_t unix_ms = 0;
  std::int64_t players = 0;
  std::int64_t rooms = 0;
  double tick_mean_ms = 0;  ///< Of the ticks since the sample before.
  double tick_p99_ms = 0;   ///< Rounded up to one of the histogram's bounds.
};

/// The recent past of a server's load, so that the charts need no Prometheus.
class History {
 public:
  static constexpr std::size_t max_samples = 600;

  void sample(const monitoring::Metrics& metrics);
  /// Oldest first.
  const std::deque<Sample>& samples() const { return samples_; }

 private:
  std::deque<Sample> samples_;
  monitoring::DurationHistogram::Reading ticks_so_far_;
};

}  // namespace tiptoe::admin
