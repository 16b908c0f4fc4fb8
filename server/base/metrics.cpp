#include "server/base/metrics.hpp"

#include <algorithm>
#include <numeric>

namespace tiptoe::monitoring {

void CounterFamily::declare(std::string_view label, std::string_view second_label) {
  const std::scoped_lock lock(mutex_);
  values_.try_emplace({std::string(label), std::string(second_label)}, 0);
}

void CounterFamily::add(std::string_view label, std::string_view second_label) {
  const std::scoped_lock lock(mutex_);
  ++values_[{std::string(label), std::string(second_label)}];
}

std::uint64_t CounterFamily::value(std::string_view label, std::string_view second_label) const {
  const std::scoped_lock lock(mutex_);
  const auto found = values_.find({std::string(label), std::string(second_label)});
  return found == values_.end() ? 0 : found->second;
}

std::map<CounterFamily::Labels, std::uint64_t> CounterFamily::values() const {
  const std::scoped_lock lock(mutex_);
  return values_;
}

Gauge& RegisteredGauges::named(const std::string& name, std::string_view help) {
  const std::scoped_lock lock(mutex_);
  Described& described = gauges_[name];
  described.help = help;
  return described.gauge;
}

std::vector<RegisteredGauges::Reading> RegisteredGauges::read() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Reading> readings;
  readings.reserve(gauges_.size());
  for (const auto& [name, described] : gauges_) {
    readings.push_back({name, described.help, described.gauge.value()});
  }
  return readings;
}

std::uint64_t DurationHistogram::Reading::total() const {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

DurationHistogram::Reading DurationHistogram::Reading::since(const Reading& earlier) const {
  Reading change{.sum_ns = sum_ns - earlier.sum_ns};
  std::ranges::transform(counts, earlier.counts, change.counts.begin(), std::minus{});
  return change;
}

double DurationHistogram::Reading::mean_ms() const {
  const std::uint64_t count = total();
  return count == 0 ? 0 : static_cast<double>(sum_ns) / 1e6 / static_cast<double>(count);
}

double DurationHistogram::Reading::bound_ms(double share) const {
  const double wanted = share * static_cast<double>(total());
  if (wanted == 0) return 0;
  std::uint64_t within = 0;
  for (std::size_t bucket = 0; bucket < bounds_us.size(); ++bucket) {
    within += counts[bucket];
    if (static_cast<double>(within) >= wanted) return static_cast<double>(bounds_us[bucket]) / 1e3;
  }
  return 2 * static_cast<double>(bounds_us.back()) / 1e3;
}

void DurationHistogram::observe(std::chrono::nanoseconds duration) {
  const auto duration_us = std::chrono::ceil<std::chrono::microseconds>(duration).count();
  counts_[std::ranges::lower_bound(bounds_us, duration_us) - bounds_us.begin()].add();
  sum_ns_.add(std::max<std::int64_t>(duration.count(), 0));
}

DurationHistogram::Reading DurationHistogram::read() const {
  Reading reading{.sum_ns = sum_ns_.value()};
  std::ranges::transform(counts_, reading.counts.begin(), &Counter::value);
  return reading;
}

}  // namespace tiptoe::monitoring
