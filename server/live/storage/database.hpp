#pragma once

#include <span>
#include <unordered_set>

#include "server/live/storage/records.hpp"
#include "server/live/storage/schema.hpp"

namespace tiptoe::storage {

/// What stands in for a name that an operator removed.
inline constexpr std::string_view removed_name = "Anonymous";

struct Outbox;
struct SharedTime;

/// A result to save, or one that was saved before and now has other names.
struct Entry {
  RoundResult result;
  bool renamed = false;
};

std::filesystem::path database_file(const std::filesystem::path& data_folder);

/// The queries behind Store. Every call waits for the disk.
class Database {
 public:
  /// Makes the file where it is missing, and migrates an older file.
  static tl::expected<Database, OpenError> open(const std::filesystem::path& data_folder);

  const Identity& identity() const { return identity_; }
  bool has_moved() const { return connection_.has_moved(); }

  /// Saves them all or none, and gives each one's placing. It writes even when given none, which
  /// shows whether the disk takes writes.
  Result<std::vector<Placing>> save(std::span<const Entry> entries);

  Result<Board> board(const BoardKey& key);
  Result<std::vector<BoardSummary>> boards();
  Result<std::vector<GameTotals>> totals();
  /// Of the times that hold a place. Past `limit`, first places go before second ones, and so on.
  Result<std::unordered_set<std::string>> ranked_replays(int limit);

  Result<void> unlink_replays(std::span<const std::string> replay_ids);
  Result<int> remove_time(const std::string& result_id);
  /// Also unlinks those times' recordings, which show the name. Only each party's best is kept.
  Result<int> remove_name(const std::string& name);

  // For a cluster, in outbox.cpp.

  Result<Outbox> outbox(std::int64_t after_number, int limit);
  /// Adds the times that are new here and copies new names and removals, but undoes no removal.
  /// Gives their count.
  Result<int> merge(std::span<const SharedTime> times);

 private:
  Database(Connection connection, Identity identity)
      : connection_(std::move(connection)), identity_(std::move(identity)) {}

  Result<void> add(const RoundResult& result);
  Result<void> add_to_totals(const RoundResult& result);
  Result<void> rename(const RoundResult& result);
  Result<void> add_if_placed(const RoundResult& result);
  Result<void> add_time(const RoundResult& result, int renames);
  Result<void> set_names(const std::string& result_id, std::span<const std::string> names);
  /// Whether it is here, or was here and has been removed.
  Result<bool> knows(const std::string& result_id);
  Result<void> merge_time(const SharedTime& time);
  Result<void> copy_removed_names(const RoundResult& theirs);
  Result<void> copy_new_names(const SharedTime& theirs);
  Result<Placing> placing_of(const RoundResult& result);
  Result<std::vector<RoundResult>> best_times(const BoardKey& board);

  Connection connection_;
  Identity identity_;
};

}  // namespace tiptoe::storage
