#include "server/live/storage/outbox.hpp"

#include "server/live/storage/database.hpp"

namespace tiptoe::storage {
namespace {

/// From the columns that Database::outbox selects.
SharedTime shared_time_in(const Row& row) {
  return {{.board = {row.text(3), row.text(4), static_cast<int>(row.integer(5))},
           .won = true,
           .time_ms = row.integer(6),
           .catches = static_cast<int>(row.integer(7)),
           .replay_id = row.text(8),
           .id = row.text(1),
           .finished_unix_ms = row.integer(9)},
          row.integer(2) != 0,
          static_cast<int>(row.integer(12))};
}

}  // namespace

Result<Outbox> Database::outbox(std::int64_t after_number, int limit) {
  Outbox outbox{identity_, {}, after_number, {}};
  const auto add_row = [&](const Row& row) {
    if (row.integer(0) != outbox.last_number) outbox.times.push_back(shared_time_in(row));
    outbox.last_number = row.integer(0);
    if (row.integer(10) != 0) outbox.times.back().result.names.push_back(row.text(11));
  };
  return connection_
      .run(
          "SELECT number, next.time_id, id IS NULL, game, rules_hash, party_size, time_ms, catches,"
          " replay_id, finished_unix_ms, name IS NOT NULL, name, renames"
          " FROM (SELECT * FROM outbox WHERE number > ? ORDER BY number LIMIT ?) AS next"
          " LEFT JOIN times ON id = next.time_id LEFT JOIN names ON names.time_id = id"
          " ORDER BY number, position",
          {after_number, limit}, add_row)
      .and_then([&] { return totals(); })
      .map([&](std::vector<GameTotals> totals) {
        outbox.totals = std::move(totals);
        return std::move(outbox);
      });
}

Result<int> Database::merge(std::span<const SharedTime> times, const Erasures& erasures) {
  const auto merged = connection_.transaction([&] {
    Result<void> outcome;
    for (std::size_t at = 0; outcome && at < times.size(); ++at)
      outcome = merge_erasing(times[at], erasures);
    return outcome;
  });
  return merged.map([&] { return static_cast<int>(times.size()); });
}

Result<void> Database::merge_erasing(SharedTime time, const Erasures& erasures) {
  const int erased = erasures.apply(time.result.names, began_unix_ms(time.result));
  return merge_time(time).and_then([&] {
    if (erased == 0) return Result<void>{};
    return connection_.run("REPLACE INTO outbox (time_id) VALUES (?)", {time.result.id});
  });
}

Result<void> Database::merge_time(const SharedTime& time) {
  const std::string& id = time.result.id;
  if (time.removed) {
    return connection_.run("DELETE FROM times WHERE id = ?", {id}).and_then([&] {
      return connection_.run(
          "INSERT INTO outbox (time_id) SELECT ?1"
          " WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE time_id = ?1)",
          {id});
    });
  }
  return knows(id).and_then([&](bool known) {
    if (!known) return add_time(time.result, time.renames);
    return copy_removed_names(time.result).and_then([&] { return copy_new_names(time); });
  });
}

Result<void> Database::copy_new_names(const SharedTime& theirs) {
  const RoundResult& result = theirs.result;
  return connection_
      .run("UPDATE times SET renames = ?1 WHERE id = ?2 AND renames < ?1",
           {theirs.renames, result.id})
      .and_then([&] {
        return connection_.rows_changed() == 0 ? Result<void>{}
                                               : set_names(result.id, result.names);
      });
}

/// And the loss of the link to its recording.
Result<void> Database::copy_removed_names(const RoundResult& theirs) {
  int changed = 0;
  for (int position = 0; position < std::ssize(theirs.names); ++position) {
    if (theirs.names[position] != removed_name) continue;
    auto renamed = connection_.run(
        "UPDATE names SET name = ?1 WHERE time_id = ?2 AND position = ?3 AND name != ?1",
        {removed_name, theirs.id, position});
    if (!renamed) return renamed;
    changed += connection_.rows_changed();
  }
  return connection_.run(
      "UPDATE times SET replay_id = iif(?3 = '', '', replay_id), party = iif(?2, id, party)"
      " WHERE id = ?1 AND (?2 OR (?3 = '' AND replay_id != ''))",
      {theirs.id, changed, theirs.replay_id});
}

}  // namespace tiptoe::storage
