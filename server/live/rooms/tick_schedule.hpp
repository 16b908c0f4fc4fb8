#pragma once

#include <chrono>
#include <cstdint>

namespace tiptoe::rooms {

/// When ticks are due. Each is timed from the start, so work never stretches the pace.
class TickSchedule {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// After a stall, so many are caught up and the rest are skipped.
  static constexpr int max_catch_up_ticks = 5;

  TickSchedule(Time start, int tick_rate) : start_(start), tick_rate_(tick_rate) {}

  Time next_due() const {
    return start_ + std::chrono::microseconds((done_ + 1) * 1'000'000 / tick_rate_);
  }

  /// Call it for each tick that is played, once that is due. Gives how many it skipped.
  std::int64_t take(Time now) {
    const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(now - start_);
    const std::int64_t behind = elapsed.count() * tick_rate_ / 1'000'000 - done_;
    const std::int64_t skipped = behind > max_catch_up_ticks ? behind - max_catch_up_ticks : 0;
    done_ += skipped + 1;
    return skipped;
  }

 private:
  Time start_;
  int tick_rate_;
  std::int64_t done_ = 0;
};

}  // namespace tiptoe::rooms
