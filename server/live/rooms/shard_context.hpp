#pragma once

#include "server/base/link.hpp"
#include "server/live/rooms/active_config.hpp"
#include "server/live/rooms/directory.hpp"
#include "server/live/rooms/services.hpp"

namespace tiptoe::rooms {

/// What the rooms of one thread share.
class ShardContext {
 public:
  ShardContext(int shard, const Services& services, Directory& directory,
               std::shared_ptr<const ActiveConfig> active)
      : shard(shard), services(services), directory(directory), active(std::move(active)) {}

  /// Tells a client why, and keeps the link just long enough for that to arrive.
  void send_off(std::unique_ptr<Link> link, const protocol::Disconnect& why);
  bool has_partings() const { return !partings_.empty(); }

  void begin_tick();
  void end_tick();

  const int shard;
  const Services& services;
  Directory& directory;
  std::shared_ptr<const ActiveConfig> active;
  bool draining = false;
  protocol::Bytes scratch;             ///< For building a message.
  std::size_t chunk_budget_bytes = 0;  ///< What is left for this tick.
  Traffic traffic;

 private:
  struct Parting {
    std::unique_ptr<Link> link;
    int ticks_left = 0;
  };

  std::vector<Parting> partings_;
};

}  // namespace tiptoe::rooms
