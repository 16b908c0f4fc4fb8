#include "minigames/stealth/meter.hpp"

#include "minigames/settings/binder.hpp"

namespace tiptoe {
namespace {

// Fine enough for falloff weights, and small enough that the longest meter fits 64 bits.
constexpr std::int64_t points_per_millisecond = 1'000'000;

std::int64_t milliseconds_in(double seconds) { return std::llround(seconds * 1000); }

}  // namespace

void MeterSettings::declare(SettingBinder& bind) {
  bind.number("meter.fill_seconds", fill_seconds, {0.01, 1000}, "seconds",
              "How long a player in full view takes to fill the meter.");
  bind.number("meter.drain_seconds", drain_seconds, {0.01, 1000}, "seconds",
              "How long a full meter takes to empty out of sight.");
}

// Each rate is in proportion to the other's time, which makes their product a common multiple.
Meter::Meter(const MeterSettings& settings, Pace pace)
    : rise_points_(milliseconds_in(settings.drain_seconds) * points_per_millisecond),
      fall_points_(milliseconds_in(settings.fill_seconds) * points_per_millisecond),
      full_points_(rise_points_ / 1000 * milliseconds_in(settings.fill_seconds) * pace.tick_rate) {}

void Meter::rise(double weight) {
  const auto gain =
      static_cast<std::int64_t>(std::ceil(weight * static_cast<double>(rise_points_)));
  points_ = std::min(full_points_, points_ + gain);
}

void Meter::fall() { points_ = std::max<std::int64_t>(0, points_ - fall_points_); }

}  // namespace tiptoe
