#pragma once

#include <thread>

#include "server/live/rooms/shard.hpp"

namespace tiptoe::serve {

/// Ticks a shard in real time, on a thread of its own, for as long as it lives.
class ShardThread {
 public:
  ShardThread(rooms::Shard& shard, int tick_rate, monitoring::Metrics& metrics);

 private:
  std::jthread thread_;
};

}  // namespace tiptoe::serve
