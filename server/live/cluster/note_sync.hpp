#pragma once

#include "server/live/cluster/redis.hpp"
#include "server/live/storage/notebook.hpp"

namespace tiptoe::cluster {

/// Carries notes between a node's notebook and Redis. Like ResultSync, it starts again from the
/// first whenever Redis may have lost something.
class NoteSync {
 public:
  NoteSync(Redis& redis, storage::Notebook& notebook) : redis_(redis), notebook_(notebook) {}

  /// Waits for Redis until both have all that the other has.
  Result<void> exchange();

 private:
  struct Progress {
    std::string epoch{};
    int failures = 0;
    std::int64_t collected = 0;
    /// Nothing is delivered before this, since an erasure may be among what is still to collect.
    bool caught_up = false;
    storage::Notebook::Revisions in_redis{};
  };

  /// True if there may be more to carry.
  Result<bool> carry_batch();
  storage::Notebook::Changes next_delivery() const;

  Redis& redis_;
  storage::Notebook& notebook_;
  Progress progress_;
};

}  // namespace tiptoe::cluster
