#include "server/rooms/shard.hpp"

#include "server/monitoring/log.hpp"

namespace tiptoe::rooms {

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
  venue_.begin_tick();
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    auto& [code, room] = *entry;
    try {
      if (!room.closed()) room.tick();
    } catch (const std::exception& error) {
      log::error("room {} was closed by a fault in its game: {}", code, error.what());
      venue_.services.metrics.room_faults.add();
      room.close(reason::game_error);
    }
    entry = room.closed() ? rooms_.erase(entry) : std::next(entry);
  }
  venue_.end_tick();
  drained_ = venue_.draining && rooms_.empty() && !venue_.has_partings();
}

void Shard::open_room(const std::string& code, const Listing& listing) {
  rooms_.try_emplace(code, venue_, code, listing);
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
