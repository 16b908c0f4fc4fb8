#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "server/live/rooms/load_gauge.hpp"
#include "server/live/rooms/room.hpp"

namespace tiptoe::rooms {

/// The rooms of one thread. Other threads reach them only through `post`.
class Shard {
 public:
  using Task = std::function<void(Shard&)>;

  Shard(int index, const Services& services, Directory& directory,
        std::shared_ptr<const ActiveConfig> active)
      : context_(index, services, directory, std::move(active)) {}

  // For any thread.

  void post(Task task);
  const LoadGauge& gauge() const { return gauge_; }
  /// Whether a drain has ended: no room is left, and every client has been told.
  bool drained() const { return drained_; }

  // For the shard's own thread.

  /// Sleeps until a task is posted, or until `deadline`.
  void wait_for_tasks(std::chrono::steady_clock::time_point deadline);
  void run_tasks();
  void tick();
  /// Takes in the share of its time that one tick took.
  void note_load(double share);

  void open_room(const std::string& code, const Listing& listing, const RoomOptions& options);
  /// Null if there is none.
  Room* find_room(std::string_view code);
  void for_each_room(const std::function<void(Room&)>& visit);
  ShardContext& context() { return context_; }

 private:
  using Rooms = std::map<std::string, Room, std::less<>>;

  /// Gives where the next batch starts.
  Rooms::iterator tick_batch(Rooms::iterator first, HotMemory& hot);
  void run_stage(const std::string& code, Room& room, void (Room::*stage)());

  ShardContext context_;
  Rooms rooms_;
  int deserted_rooms_ = 0;
  std::vector<HotMemory> hot_by_batch_;  ///< As each batch left it in the last tick.
  LoadGauge gauge_;
  std::atomic<bool> drained_ = false;

  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<Task> tasks_;  ///< Each answers a connection's request, so their limit bounds it.
};

}  // namespace tiptoe::rooms
