#include "server/live/storage/database.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>

namespace tiptoe::storage {
namespace {

// The default rollback journal, unlike a write-ahead log, leaves one file to copy or restore, and
// can be read on a full disk. EXTRA makes a commit outlast a power cut.
constexpr const char* connection_settings =
    "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    "PRAGMA temp_store = MEMORY;";

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& data_folder) {
  return data_folder / "tiptoe.db";
}

std::int64_t began_unix_ms(const RoundResult& result) {
  // A score's length is not stored. This much covers an erasure's way to another node.
  constexpr std::int64_t least_scored_round_ms = 3000;
  const std::int64_t length_ms = result.time_ms < 0 ? least_scored_round_ms : result.time_ms;
  return result.finished_unix_ms - std::max(length_ms, result.played_ms);
}

tl::expected<Database, OpenError> Database::open(const std::filesystem::path& data_folder) {
  auto connection = Connection::open(database_file(data_folder), Connection::IfAbsent::create);
  if (!connection) return tl::unexpected(OpenError{connection.error().message});
  if (auto migrated = migrate(*connection, migrations()); !migrated) {
    return tl::unexpected(migrated.error());
  }
  Identity identity;
  const auto ready = connection->run_script(connection_settings).and_then([&] {
    return connection->run("SELECT id FROM identity", {},
                           [&](const Row& row) { identity.database_id = row.text(0); });
  });
  if (!ready) return tl::unexpected(OpenError{ready.error().message});
  if (struct stat status{}; stat(database_file(data_folder).c_str(), &status) == 0) {
    identity.inode = status.st_ino;
  }
  return Database(std::move(*connection), std::move(identity));
}

Result<std::vector<Placing>> Database::save(std::span<const Entry> entries) {
  std::vector<Placing> placings;
  const auto saved = connection_.transaction([&]() -> Result<void> {
    for (const auto& [result, renamed] : entries) {
      if (auto written = renamed ? rename(result) : add(result); !written) return written;
    }
    for (const Entry& entry : entries) {
      const auto placing = placing_of(entry.result);
      if (!placing) return tl::unexpected(placing.error());
      placings.push_back(*placing);
    }
    if (!entries.empty()) return {};
    return connection_.run(fmt::format("PRAGMA user_version = {}", migrations().size()));
  });
  return on_success(saved, placings);
}

Result<bool> Database::knows(const std::string& result_id) {
  return connection_.number("SELECT count(*) FROM outbox WHERE time_id = ?", {result_id})
      .map([](std::int64_t count) { return count != 0; });
}

Result<void> Database::add(const RoundResult& result) {
  return knows(result.id).and_then([&](bool known) -> Result<void> {
    if (known) return {};
    return add_to_totals(result).and_then([&] { return add_if_placed(result); });
  });
}

Result<void> Database::rename(const RoundResult& result) {
  return knows(result.id).and_then([&](bool known) {
    if (!known) return add_if_placed(result);  // Under its old names it had no place.
    return connection_.run("UPDATE times SET renames = renames + 1 WHERE id = ?", {result.id})
        .and_then([&] {
          return connection_.rows_changed() == 0 ? Result<void>{}
                                                 : set_names(result.id, result.names);
        });
  });
}

Result<void> Database::add_if_placed(const RoundResult& result) {
  const bool scored_nothing = result.played_ms > 0 && result.time_ms == 0;
  if (!result.won || scored_nothing) return {};
  return earns_place(result).and_then(
      [&](bool earned) { return earned ? add_time(result, 0) : Result<void>{}; });
}

Result<void> Database::add_to_totals(const RoundResult& result) {
  return connection_.run(
      "INSERT INTO totals VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET"
      " rounds = rounds + 1, wins = wins + ?3, catches = catches + ?4, played_ms = played_ms + ?5",
      {result.board.game, result.board.rules_hash, result.won ? 1 : 0, result.catches,
       std::max(result.time_ms, result.played_ms)});
}

Result<void> Database::add_time(const RoundResult& result, int renames) {
  const BoardKey& board = result.board;
  return connection_
      .run("INSERT INTO times VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, '', ?)",
           {result.id, board.game, board.rules_hash, board.party_size, result.time_ms,
            result.catches, result.replay_id, result.finished_unix_ms, renames})
      .and_then([&] { return set_names(result.id, result.names); });
}

/// A name that an operator removed stays removed.
Result<void> Database::set_names(const std::string& result_id, std::span<const std::string> names) {
  auto written = connection_.run("DELETE FROM names WHERE time_id = ? AND name != ?",
                                 {result_id, removed_name});
  for (int position = 0; written && position < std::ssize(names); ++position) {
    written = connection_.run("INSERT OR IGNORE INTO names VALUES (?, ?, ?)",
                              {result_id, position, names[position]});
  }
  return written.and_then([&] {
    return connection_.run(
        "UPDATE times SET party = (SELECT party FROM parties WHERE time_id = ?1) WHERE id = ?1",
        {result_id});
  });
}

Result<std::vector<GameTotals>> Database::totals() {
  std::vector<GameTotals> totals;
  const auto read = connection_.run(
      "SELECT game, rules_hash, rounds, wins, catches, played_ms FROM totals"
      " ORDER BY game, rules_hash",
      {}, [&](const Row& row) {
        totals.push_back({row.text(0), row.text(1), row.integer(2), row.integer(3), row.integer(4),
                          row.integer(5)});
      });
  return on_success(read, totals);
}

Result<void> Database::unlink_replays(std::span<const std::string> replay_ids) {
  return connection_.run(
      "UPDATE times SET replay_id = '' WHERE replay_id IN (SELECT value FROM json_each(?))",
      {json_list(replay_ids)});
}

Result<int> Database::remove_times_before(std::int64_t unix_ms, int limit) {
  return connection_
      .run(
          "DELETE FROM times WHERE sequence IN"
          " (SELECT sequence FROM times WHERE finished_unix_ms < ? LIMIT ?)",
          {unix_ms, limit})
      .map([&] { return connection_.rows_changed(); });
}

Result<int> Database::remove_time(const std::string& result_id) {
  return connection_.run("DELETE FROM times WHERE id = ?", {result_id}).map([&] {
    return connection_.rows_changed();
  });
}

}  // namespace tiptoe::storage
