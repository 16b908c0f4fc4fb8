#pragma once

#include "server/base/start_error.hpp"
#include "server/live/cluster/redis.hpp"
#include "server/live/cluster/report.hpp"
#include "server/live/rooms/directory.hpp"

namespace tiptoe::cluster {

inline constexpr std::chrono::milliseconds heartbeat_interval{500};
inline constexpr std::chrono::milliseconds lease_length{8000};

/// A node's id and rooms in Redis, which last only while they are renewed. Every call waits.
class Lease {
 public:
  /// Takes `wanted_id`, or if that is empty one that was never used. It fails if a live node has
  /// the id, and waits for the lease of a dead one to run out.
  static Started<std::unique_ptr<Lease>> claim(const RedisUrl& url, const std::string& wanted_id,
                                               std::chrono::milliseconds length = lease_length);
  /// Frees the id, so that the node's successor need not wait.
  ~Lease();
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  const std::string& id() const { return id_; }

  /// Sends the rooms that have changed, or all if Redis may lack some. Gives every node's report,
  /// in order of id.
  Result<std::vector<Report>> renew(const Report& report, rooms::Listings listings);

  /// Holds a seat for a few seconds in a public room on any node, and gives its code. The room
  /// itself still decides who sits.
  Result<std::optional<std::string>> promise_seat(const std::string& game);
  /// The body for GET /api/rooms/CODE, of a room on any node.
  Result<std::optional<std::string>> describe_room(const std::string& code);

 private:
  Lease(const RedisUrl& url, std::chrono::milliseconds length);

  Started<void> take(const std::string& wanted_id);
  Result<Words> send(const Report& report, const rooms::Listings& listings);

  Redis redis_;
  std::chrono::milliseconds length_;
  std::string holder_;  ///< Tells this process from another that was given the same id.
  std::string id_;
  std::optional<rooms::Listings> sent_;  ///< What Redis holds, where that is known.
  int failures_seen_ = 0;
};

}  // namespace tiptoe::cluster
