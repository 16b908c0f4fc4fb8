#pragma once

#include <span>

#include "server/live/storage/notebook.hpp"
#include "server/live/storage/records.hpp"
#include "server/live/storage/schema.hpp"

namespace tiptoe::storage {

struct Outbox;
struct SharedTime;

/// A result to save, or one that was saved before and now has other names.
struct Entry {
  RoundResult result;
  bool renamed = false;
};

/// The recordings that one board links to, by place.
struct BoardReplays {
  BoardKey board;
  std::vector<std::string> ids;
};

/// The date that says whether an erasure covers a result.
std::int64_t began_unix_ms(const RoundResult& result);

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

  Result<std::vector<GameTotals>> totals();
  Result<void> unlink_replays(std::span<const std::string> replay_ids);
  Result<int> remove_time(const std::string& result_id);
  Result<int> remove_times_before(std::int64_t unix_ms, int limit);

  // In boards.cpp. None of these reads past a board's last place.

  Result<Board> board(const BoardKey& key);
  Result<std::vector<BoardSummary>> boards();
  Result<BoardReplays> replays_on(const BoardKey& board);
  /// Of every board. Past `limit`, first places go before second ones, and so on.
  Result<std::vector<BoardReplays>> ranked_replays(int limit);

  // In notes.cpp.

  /// Makes the file's notes the notebook's, which is given the file's the first time. A new erasure
  /// is carried out on the times as it is stored. Gives how many times that changed.
  Result<int> keep(Notebook& notebook);
  /// The date for an erasure of this name. It is later than now if a fast clock dated one of its
  /// times.
  Result<std::int64_t> date_to_erase(std::string_view name, std::int64_t now_unix_ms);

  // For a cluster, in outbox.cpp.

  Result<Outbox> outbox(std::int64_t after_number, int limit);
  /// Adds the times that are new here and copies new names and removals, but undoes no removal.
  /// Gives their count. One that holds an erased name goes into the outbox without it.
  Result<int> merge(std::span<const SharedTime> times, const Erasures& erasures);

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
  Result<void> merge_erasing(SharedTime time, const Erasures& erasures);
  Result<void> merge_time(const SharedTime& time);
  Result<void> copy_removed_names(const RoundResult& theirs);
  Result<void> copy_new_names(const SharedTime& theirs);
  Result<Placing> placing_of(const RoundResult& result);
  Result<bool> earns_place(const RoundResult& result);
  Result<std::vector<RoundResult>> best_times(const BoardKey& board);
  Result<Notebook::Revisions> read_notes(Notebook& notebook);
  Result<void> write_notes(const Notebook::Changes& changes);
  Result<int> erase(const Erasures& erasures);
  Result<int> erase_name(const std::string& name, std::int64_t erased_unix_ms);
  Result<void> vacuum_if_needed();

  Connection connection_;
  Identity identity_;
  std::optional<Notebook::Revisions> kept_notes_;  ///< Once they have been read.
};

}  // namespace tiptoe::storage
