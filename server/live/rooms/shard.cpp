#include "server/live/rooms/shard.hpp"

#include <algorithm>

#include "server/base/log.hpp"

namespace tiptoe::rooms {
namespace {

// Each stage runs for a batch of rooms, so that the kernel's code and the game's do not keep
// pushing each other out of the cache. A batch's own data still fits.
constexpr int rooms_in_a_batch = 4;

}  // namespace

void Shard::post(Task task) {
  {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  posted_.notify_one();
}

void Shard::wait_for_tasks(std::chrono::steady_clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  posted_.wait_until(lock, deadline, [&] { return !tasks_.empty(); });
}

void Shard::run_tasks() {
  std::vector<Task> tasks;
  {
    const std::scoped_lock lock(mutex_);
    tasks.swap(tasks_);
  }
  for (const Task& task : tasks) {
    try {
      task(*this);
    } catch (const std::exception& error) {
      log::error("a room thread's task failed: {}", error.what());
    }
  }
}

void Shard::tick() {
  context_.begin_tick();
  hot_by_batch_.resize((rooms_.size() + rooms_in_a_batch - 1) / rooms_in_a_batch);
  deserted_rooms_ = 0;
  auto next = rooms_.begin();
  for (HotMemory& hot : hot_by_batch_) next = tick_batch(next, hot);
  context_.end_tick();
  drained_ = context_.draining && rooms_.empty() && !context_.has_partings();
}

Shard::Rooms::iterator Shard::tick_batch(Rooms::iterator first, HotMemory& hot) {
  hot.prefetch();
  const auto end = std::ranges::next(first, rooms_in_a_batch, rooms_.end());
  for (const auto stage : {&Room::read_clients, &Room::step, &Room::write_clients}) {
    for (auto entry = first; entry != end; ++entry) run_stage(entry->first, entry->second, stage);
  }
  hot.clear();
  while (first != end) {
    hot.add(first->first);
    first->second.list_hot_memory(hot);
    if (first->second.is_deserted() && !first->second.closed()) ++deserted_rooms_;
    first = first->second.closed() ? rooms_.erase(first) : std::next(first);
  }
  return end;
}

void Shard::run_stage(const std::string& code, Room& room, void (Room::*stage)()) {
  try {
    if (!room.closed()) (room.*stage)();
  } catch (const std::exception& error) {
    log::error("room {} was closed by a fault in its game: {}", code, error.what());
    context_.services.metrics.room_faults.add();
    room.close(reason::game_error);
  }
}

void Shard::note_load(double share) {
  gauge_.note_tick(share, rooms_.size(), deserted_rooms_, context_.active->settings.tick_rate);
}

void Shard::open_room(const std::string& code, const Listing& listing, const RoomOptions& options) {
  rooms_.try_emplace(code, context_, code, listing, options);
}

Room* Shard::find_room(std::string_view code) {
  const auto found = rooms_.find(code);
  return found == rooms_.end() || found->second.closed() ? nullptr : &found->second;
}

void Shard::for_each_room(const std::function<void(Room&)>& visit) {
  for (auto& [code, room] : rooms_) {
    if (!room.closed()) visit(room);
  }
}

}  // namespace tiptoe::rooms
