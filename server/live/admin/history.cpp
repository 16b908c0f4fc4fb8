#include "server/live/admin/history.hpp"

namespace tiptoe::admin {

void History::sample(const monitoring::Metrics& metrics) {
  const auto all_ticks = metrics.tick_time.read();
  const auto new_ticks = all_ticks.since(ticks_so_far_);
  ticks_so_far_ = all_ticks;

  if (samples_.size() == max_samples) samples_.pop_front();
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  samples_.push_back({.unix_ms = std::chrono::floor<std::chrono::milliseconds>(since_epoch).count(),
                      .players = metrics.players.value(),
                      .rooms = metrics.rooms.value(),
                      .tick_mean_ms = new_ticks.mean_ms(),
                      .tick_p99_ms = new_ticks.bound_ms(0.99)});
}

}  // namespace tiptoe::admin
