#pragma once

#include <cstdint>

#include "server/live/cluster/redis.hpp"
#include "server/live/storage/records.hpp"

namespace tiptoe::storage {
class Store;
}

namespace tiptoe::cluster {

/// Carries results between a node's database and Redis, so that every node has every best time.
///
/// Nothing here adds: a time is stored under its id, and a database's totals replace its earlier
/// ones. So a result counts once however often it is sent, and whenever Redis may have lost
/// something, the result_sync simply starts again from the first.
class ResultSync {
 public:
  ResultSync(const RedisUrl& url, storage::Store& store) : redis_(url), store_(store) {}

  /// Waits for Redis and the disk until both have all that the other has.
  Result<void> exchange();

  /// Of all the databases that have delivered, for each game and set of rules.
  Result<std::vector<storage::GameTotals>> totals();

 private:
  /// How far one filling of Redis and one database have been brought together.
  struct Progress {
    std::string epoch{};
    std::string database_id{};
    int failures = 0;
    std::int64_t delivered = 0;
    std::int64_t collected = 0;
    std::string totals{};
  };

  /// True if there may be more to carry.
  Result<bool> carry_batch();

  Redis redis_;
  storage::Store& store_;
  Progress progress_;
};

}  // namespace tiptoe::cluster
