#include "server/live/storage/database.hpp"

#include <fmt/format.h>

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

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& data_folder) {
  return data_folder / "tiptoe.db";
}

tl::expected<Database, OpenError> Database::open(const std::filesystem::path& data_folder) {
  std::error_code error;
  std::filesystem::create_directories(data_folder, error);
  if (error) return tl::unexpected(OpenError{"cannot make its folder: " + error.message()});

  auto connection = Connection::open(database_file(data_folder), Connection::IfAbsent::create);
  if (!connection) return tl::unexpected(OpenError{connection.error().message});
  if (auto migrated = migrate(*connection, migrations()); !migrated) {
    return tl::unexpected(migrated.error());
  }
  if (auto set = connection->run_script(connection_settings); !set) {
    return tl::unexpected(OpenError{set.error().message});
  }
  return Database(std::move(*connection));
}

Result<std::vector<Placing>> Database::save(std::span<const RoundResult> results) {
  std::vector<Placing> placings;
  const auto saved = connection_.transaction([&]() -> Result<void> {
    for (const RoundResult& result : results) {
      if (auto added = add(result); !added) return added;
    }
    for (const RoundResult& result : results) {
      const auto placing = placing_of(result);
      if (!placing) return tl::unexpected(placing.error());
      placings.push_back(*placing);
    }
    return connection_.run(fmt::format("PRAGMA user_version = {}", migrations().size()));
  });
  return on_success(saved, placings);
}

Result<void> Database::add(const RoundResult& result) {
  const BoardKey& board = result.board;
  bool known = false;
  bool places = false;
  auto read = connection_.run(
      "SELECT EXISTS (SELECT 1 FROM times WHERE id = ?), count(*) FROM times"
      " WHERE game = ? AND rules_hash = ? AND party_size = ? AND time_ms <= ?",
      {result.id, board.game, board.rules_hash, board.party_size, result.time_ms},
      [&](const Row& row) {
        known = row.integer(0) != 0;
        places = result.won && row.integer(1) < places_per_board;
      });
  if (!read || known) return read;
  return add_to_totals(result).and_then([&] { return places ? add_time(result) : Result<void>{}; });
}

Result<void> Database::add_to_totals(const RoundResult& result) {
  return connection_.run(
      "INSERT INTO totals VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET"
      " rounds = rounds + 1, wins = wins + ?3, catches = catches + ?4, played_ms = played_ms + ?5",
      {result.board.game, result.board.rules_hash, result.won ? 1 : 0, result.catches,
       result.time_ms});
}

Result<void> Database::add_time(const RoundResult& result) {
  const BoardKey& board = result.board;
  auto added =
      connection_.run("INSERT INTO times VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {result.id, board.game, board.rules_hash, board.party_size, result.time_ms,
                       result.catches, result.replay_id, result.finished_unix_ms});
  for (int position = 0; added && position < std::ssize(result.names); ++position) {
    added = connection_.run("INSERT INTO names VALUES (?, ?, ?)",
                            {result.id, position, result.names[position]});
  }
  return added;
}

Result<Placing> Database::placing_of(const RoundResult& result) {
  const BoardKey& board = result.board;
  Placing placing;
  int rank = 0;
  const auto read = connection_.run(
      "SELECT id = ?, time_ms FROM times WHERE game = ? AND rules_hash = ? AND party_size = ?"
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
      " (SELECT * FROM times WHERE game = ? AND rules_hash = ? AND party_size = ?"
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
      "SELECT game, rules_hash, party_size, min(count(*), ?), max(finished_unix_ms) FROM times"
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
  const auto read = connection_.run(
      "SELECT replay_id FROM (SELECT replay_id, sequence, row_number() OVER"
      " (PARTITION BY game, rules_hash, party_size ORDER BY time_ms, finished_unix_ms, id)"
      " AS place FROM times)"
      " WHERE place <= ? AND replay_id != '' ORDER BY place, sequence DESC LIMIT ?",
      {places_per_board, limit}, [&](const Row& row) { replay_ids.insert(row.text(0)); });
  return on_success(read, replay_ids);
}

Result<int> Database::remove_time(const std::string& result_id) {
  return connection_.run("DELETE FROM times WHERE id = ?", {result_id}).map([&] {
    return connection_.rows_changed();
  });
}

Result<int> Database::remove_name(const std::string& name) {
  int changed = 0;
  const auto removed = connection_.transaction([&] {
    return connection_
        .run(
            "UPDATE times SET replay_id = '' WHERE id IN (SELECT time_id FROM names WHERE name = "
            "?)",
            {name})
        .and_then([&] {
          changed = connection_.rows_changed();
          return connection_.run("UPDATE names SET name = ? WHERE name = ?", {removed_name, name});
        });
  });
  return on_success(removed, changed);
}

}  // namespace tiptoe::storage
