#include "server/live/serve/shard_thread.hpp"

#include <pthread.h>

#include "server/live/rooms/tick_schedule.hpp"

namespace tiptoe::serve {
namespace {

void run_shard(const std::stop_token& stop, rooms::Shard& shard, int tick_rate,
               monitoring::Metrics& metrics) {
  using Clock = std::chrono::steady_clock;
  pthread_setname_np(pthread_self(), "tiptoe-rooms");
  rooms::TickSchedule schedule(Clock::now(), tick_rate);
  while (!stop.stop_requested()) {
    shard.wait_for_tasks(schedule.next_due());
    shard.run_tasks();
    const Clock::time_point start = Clock::now();
    if (start < schedule.next_due()) continue;

    metrics.ticks_skipped.add(schedule.take(start));
    shard.tick();
    const Clock::duration took = Clock::now() - start;
    metrics.tick_time.observe(took);
    shard.note_load(std::min(std::chrono::duration<double>(took).count() * tick_rate, 1.5));
  }
  shard.run_tasks();
}

}  // namespace

ShardThread::ShardThread(rooms::Shard& shard, int tick_rate, monitoring::Metrics& metrics)
    : thread_(run_shard, std::ref(shard), tick_rate, std::ref(metrics)) {}

}  // namespace tiptoe::serve
