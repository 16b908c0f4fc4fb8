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

template <class Value>
Result<Value> on_success(const Result<void>& outcome, Value& value) {
  if (!outcome) return tl::unexpected(outcome.error());
  return std::move(value);
}

/// A player may type the name that marks a removed one, and must not pass for that.
RoundResult with_players_names(RoundResult result) {
  std::ranges::replace(result.names, removed_name, "anonymous");
  return result;
}

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& data_folder) {
  return data_folder / "tiptoe.db";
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
    for (const Entry& entry : entries) {
      const RoundResult result = with_players_names(entry.result);
      if (auto written = entry.renamed ? rename(result) : add(result); !written) return written;
    }
    for (const Entry& entry : entries) {
      const auto placing = placing_of(entry.result);
      if (!placing) return tl::unexpected(placing.error());
      placings.push_back(*placing);
    }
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
  return best_times(result.board).and_then([&](std::vector<RoundResult> ahead) -> Result<void> {
    std::erase_if(ahead, [&](const RoundResult& time) { return time.time_ms > result.time_ms; });
    const auto is_same_party = [&](const RoundResult& time) {
      return !time.names.empty() && std::ranges::is_permutation(time.names, result.names);
    };
    if (ahead.size() >= places_per_board || std::ranges::any_of(ahead, is_same_party)) return {};
    return add_time(result, 0);
  });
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

Result<Placing> Database::placing_of(const RoundResult& result) {
  const BoardKey& board = result.board;
  Placing placing;
  int rank = 0;
  const auto read = connection_.run(
      "SELECT id = ?, time_ms FROM bests WHERE game = ? AND rules_hash = ? AND party_size = ?"
      " ORDER BY time_ms, finished_unix_ms, id LIMIT ?",
      {result.id, board.game, board.rules_hash, board.party_size, places_per_board},
      [&](const Row& row) {
        if (++rank == 1) placing.best_time_ms = row.integer(1);
        if (row.integer(0) != 0) placing.rank = rank;
      });
  return on_success(read, placing);
}

Result<std::vector<RoundResult>> Database::best_times(const BoardKey& board) {
  std::vector<RoundResult> times;
  const auto read = connection_.run(
      "SELECT id, time_ms, catches, replay_id, finished_unix_ms, name IS NOT NULL, name FROM"
      " (SELECT * FROM bests WHERE game = ? AND rules_hash = ? AND party_size = ?"
      "  ORDER BY time_ms, finished_unix_ms, id LIMIT ?)"
      " LEFT JOIN names ON time_id = id ORDER BY time_ms, finished_unix_ms, id, position",
      {board.game, board.rules_hash, board.party_size, places_per_board}, [&](const Row& row) {
        if (times.empty() || times.back().id != row.text(0)) {
          times.push_back({.board = board,
                           .won = true,
                           .time_ms = row.integer(1),
                           .catches = static_cast<int>(row.integer(2)),
                           .replay_id = row.text(3),
                           .id = row.text(0),
                           .finished_unix_ms = row.integer(4)});
        }
        if (row.integer(5) != 0) times.back().names.push_back(row.text(6));
      });
  return on_success(read, times);
}

Result<Board> Database::board(const BoardKey& key) {
  return best_times(key).and_then([&](std::vector<RoundResult> times) {
    Board board{.times = std::move(times)};
    const auto read = connection_.run(
        "SELECT DISTINCT party_size FROM times WHERE game = ? AND rules_hash = ? ORDER BY 1",
        {key.game, key.rules_hash},
        [&](const Row& row) { board.party_sizes.push_back(static_cast<int>(row.integer(0))); });
    return on_success(read, board);
  });
}

Result<std::vector<BoardSummary>> Database::boards() {
  std::vector<BoardSummary> boards;
  const auto read = connection_.run(
      "SELECT game, rules_hash, party_size, min(count(*), ?), max(finished_unix_ms) FROM bests"
      " GROUP BY game, rules_hash, party_size ORDER BY game, rules_hash, party_size",
      {places_per_board}, [&](const Row& row) {
        boards.push_back({.key = {row.text(0), row.text(1), static_cast<int>(row.integer(2))},
                          .times = static_cast<int>(row.integer(3)),
                          .last_unix_ms = row.integer(4)});
      });
  return on_success(read, boards);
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

Result<std::unordered_set<std::string>> Database::ranked_replays(int limit) {
  std::unordered_set<std::string> replay_ids;
  // A daily game has new rules each day, so a game's older rules give way before any lower place.
  const auto read = connection_.run(
      "WITH places AS (SELECT game, replay_id, sequence, row_number() OVER"
      "  (PARTITION BY game, rules_hash, party_size ORDER BY time_ms, finished_unix_ms, id) AS "
      "place,"
      "  max(sequence) OVER (PARTITION BY game, rules_hash) AS latest FROM bests),"
      " aged AS (SELECT *, dense_rank() OVER (PARTITION BY game ORDER BY latest DESC) AS age"
      "  FROM places)"
      " SELECT replay_id FROM aged WHERE place <= ? AND replay_id != ''"
      " ORDER BY max(age, 2), place, sequence DESC LIMIT ?",
      {places_per_board, limit}, [&](const Row& row) { replay_ids.insert(row.text(0)); });
  return on_success(read, replay_ids);
}

Result<void> Database::unlink_replays(std::span<const std::string> replay_ids) {
  return connection_.transaction([&] {
    Result<void> outcome;
    for (std::size_t at = 0; outcome && at < replay_ids.size(); ++at) {
      outcome =
          connection_.run("UPDATE times SET replay_id = '' WHERE replay_id = ?", {replay_ids[at]});
    }
    return outcome;
  });
}

Result<int> Database::remove_time(const std::string& result_id) {
  return connection_.run("DELETE FROM times WHERE id = ?", {result_id}).map([&] {
    return connection_.rows_changed();
  });
}

Result<int> Database::remove_name(const std::string& name) {
  int changed = 0;
  const auto removed = connection_.transaction([&] {
    // Without the name, a party's slower times would each take a place.
    return connection_
        .run(
            "DELETE FROM times WHERE id IN (SELECT time_id FROM names WHERE name = ?1"
            " EXCEPT SELECT id FROM bests JOIN names ON time_id = id WHERE name = ?1)",
            {name})
        .and_then([&] {
          return connection_.run(
              "UPDATE times SET replay_id = '', party = id"
              " WHERE id IN (SELECT time_id FROM names WHERE name = ?)",
              {name});
        })
        .and_then([&] {
          changed = connection_.rows_changed();
          return connection_.run("UPDATE names SET name = ? WHERE name = ?", {removed_name, name});
        });
  });
  return on_success(removed, changed);
}

}  // namespace tiptoe::storage
