// The database's reading of leaderboards.
#include <algorithm>

#include "server/live/storage/database.hpp"

namespace tiptoe::storage {
namespace {

/// Cuts the boards down to `count` links in all, from their lowest places, and gives what is left
/// of the count.
int keep_best_links(std::span<BoardReplays> boards, int count) {
  for (std::size_t place = 0; place < places_per_board; ++place) {
    for (BoardReplays& board : boards) {
      if (place >= board.ids.size()) continue;
      if (count == 0) board.ids.resize(place);
      count = std::max(0, count - 1);
    }
  }
  return count;
}

}  // namespace

Result<bool> Database::earns_place(const RoundResult& result) {
  const BoardKey& board = result.board;
  return connection_
      .number(
          "SELECT CASE WHEN (SELECT time_ms FROM bests"
          "  WHERE game = ?1 AND rules_hash = ?2 AND party_size = ?3 AND party ="
          "  (SELECT json_group_array(value) FROM (SELECT value FROM json_each(?4) ORDER BY value))"
          " ) <= ?5 THEN 0 WHEN (SELECT time_ms FROM bests"
          "  WHERE game = ?1 AND rules_hash = ?2 AND party_size = ?3"
          "  ORDER BY time_ms LIMIT 1 OFFSET ?6 - 1"
          " ) <= ?5 THEN 0 ELSE 1 END",
          {board.game, board.rules_hash, board.party_size, json_list(result.names), result.time_ms,
           places_per_board})
      .map([](std::int64_t earned) { return earned != 0; });
}

Result<Placing> Database::placing_of(const RoundResult& result) {
  const BoardKey& board = result.board;
  return knows(result.id).and_then([&](bool known) {
    Placing placing;
    int rank = 0;
    const auto read = connection_.run(
        "SELECT id = ?, time_ms FROM bests WHERE game = ? AND rules_hash = ? AND party_size = ?"
        " ORDER BY time_ms, finished_unix_ms, id LIMIT ?",
        {result.id, board.game, board.rules_hash, board.party_size, known ? places_per_board : 1},
        [&](const Row& row) {
          if (++rank == 1) placing.best_time_ms = row.integer(1);
          if (row.integer(0) != 0) placing.rank = rank;
        });
    return on_success(read, placing);
  });
}

Result<std::vector<RoundResult>> Database::best_times(const BoardKey& board) {
  std::vector<RoundResult> times;
  const auto read = connection_.run(
      "SELECT id, time_ms, catches, replay_id, finished_unix_ms, name IS NOT NULL, name FROM"
      " (SELECT id FROM bests WHERE game = ? AND rules_hash = ? AND party_size = ?"
      "  ORDER BY time_ms, finished_unix_ms, id LIMIT ?)"
      " CROSS JOIN times USING (id) LEFT JOIN names ON time_id = id"
      " ORDER BY time_ms, finished_unix_ms, id, position",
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
        "SELECT party_size FROM boards WHERE game = ? AND rules_hash = ? ORDER BY 1",
        {key.game, key.rules_hash},
        [&](const Row& row) { board.party_sizes.push_back(static_cast<int>(row.integer(0))); });
    return on_success(read, board);
  });
}

Result<std::vector<BoardSummary>> Database::boards() {
  std::vector<BoardSummary> boards;
  auto read = connection_.run(
      "SELECT game, rules_hash, party_size FROM boards ORDER BY 1, 2, 3", {}, [&](const Row& row) {
        boards.push_back({.key = {row.text(0), row.text(1), static_cast<int>(row.integer(2))}});
      });
  for (auto board = boards.begin(); read && board != boards.end(); ++board) {
    read = connection_.run(
        "SELECT count(*), max(finished_unix_ms) FROM (SELECT finished_unix_ms FROM bests"
        " WHERE game = ? AND rules_hash = ? AND party_size = ?"
        " ORDER BY time_ms, finished_unix_ms, id LIMIT ?)",
        {board->key.game, board->key.rules_hash, board->key.party_size, places_per_board},
        [&](const Row& row) {
          board->times = static_cast<int>(row.integer(0));
          board->last_unix_ms = row.integer(1);
        });
  }
  return on_success(read, boards);
}

Result<BoardReplays> Database::replays_on(const BoardKey& board) {
  BoardReplays replays{board, {}};
  const auto read = connection_.run(
      "SELECT (SELECT replay_id FROM times WHERE id = bests.id) FROM bests"
      " WHERE game = ? AND rules_hash = ? AND party_size = ?"
      " ORDER BY time_ms, finished_unix_ms, id LIMIT ?",
      {board.game, board.rules_hash, board.party_size, places_per_board}, [&](const Row& row) {
        if (std::string id = row.text(0); !id.empty()) replays.ids.push_back(std::move(id));
      });
  return on_success(read, replays);
}

Result<std::vector<BoardReplays>> Database::ranked_replays(int limit) {
  // A daily game has new rules each day, so a game's older rules give way before any lower place.
  std::map<std::int64_t, std::vector<BoardKey>> boards_by_age;
  const auto read = connection_.run(
      "WITH rules AS"
      " (SELECT *, max(last_sequence) OVER (PARTITION BY game, rules_hash) AS latest FROM boards)"
      " SELECT game, rules_hash, party_size,"
      " max(2, dense_rank() OVER (PARTITION BY game ORDER BY latest DESC))"
      " FROM rules ORDER BY last_sequence DESC",
      {}, [&](const Row& row) {
        boards_by_age[row.integer(3)].push_back(
            {row.text(0), row.text(1), static_cast<int>(row.integer(2))});
      });
  if (!read) return tl::unexpected(read.error());

  std::vector<BoardReplays> ranked;
  for (auto age = boards_by_age.begin(); age != boards_by_age.end() && limit > 0; ++age) {
    for (const BoardKey& board : age->second) {
      auto replays = replays_on(board);
      if (!replays) return tl::unexpected(replays.error());
      ranked.push_back(std::move(*replays));
    }
    limit = keep_best_links(std::span(ranked).last(age->second.size()), limit);
  }
  return ranked;
}

}  // namespace tiptoe::storage
