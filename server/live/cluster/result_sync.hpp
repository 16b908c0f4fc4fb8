#pragma once

#include <cstdint>
#include <optional>

#include "server/live/cluster/note_sync.hpp"
#include "server/live/storage/records.hpp"

namespace tiptoe::storage {
class Store;
}

namespace tiptoe::cluster {

/// Carries results between a node's database and Redis, so that every node has every best time.
///
/// Nothing here adds: a time is stored under its id, and a database's totals replace its earlier
/// ones. So a result counts once however often it is sent, and whenever Redis may have lost
/// something, it simply starts again from the first.
class ResultSync {
 public:
  ResultSync(const RedisUrl& url, std::string node_id, storage::Store& store);

  /// Tells Redis that the database is this node's, or says whose it is a copy of. The totals of two
  /// copies would replace each other, so a copy exchanges nothing.
  Result<std::optional<std::string>> claim_database();

  /// Waits for Redis and the disk until both have all that the other has. The notes go first,
  /// so that a time is sent neither way with a name that the other side has erased.
  Result<void> exchange();
  Result<void> exchange_notes() { return note_sync_.exchange(); }

  /// Of all the databases that have delivered, for each game and set of rules.
  Result<std::vector<storage::GameTotals>> totals();

 private:
  /// How far one filling of Redis and one database have been brought together.
  struct Progress {
    std::string epoch{};
    storage::Identity identity{};
    int failures = 0;
    std::int64_t delivered = 0;
    std::int64_t collected = 0;
    std::string totals{};
    bool claimed = false;
  };

  /// True if there may be more to carry.
  Result<bool> carry_batch();

  Redis redis_;
  std::string node_id_;
  storage::Store& store_;
  NoteSync note_sync_;
  Progress progress_;
};

}  // namespace tiptoe::cluster
