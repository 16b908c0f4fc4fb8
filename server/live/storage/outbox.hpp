#pragma once

#include "server/live/storage/records.hpp"

namespace tiptoe::storage {

/// A best time as it passes between the nodes of a cluster.
struct SharedTime {
  RoundResult result;
  bool removed = false;  ///< By an operator. Then only the result's id is set.
  int renames = 0;       ///< How often its players changed their names.
};

/// What a database has for a cluster.
struct Outbox {
  Identity identity;
  std::vector<SharedTime> times;  ///< In the order in which they last changed.
  std::int64_t last_number = 0;   ///< Ask for those after it next.
  std::vector<GameTotals> totals;
};

}  // namespace tiptoe::storage
