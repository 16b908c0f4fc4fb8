#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tiptoe::storage {

/// How many times one leaderboard ranks. A party, which is the same names in any order, holds one.
inline constexpr int places_per_board = 50;

/// Times are ranked only against others with the same key.
struct BoardKey {
  std::string game;
  std::string rules_hash;
  int party_size = 1;  ///< The most players that the round had at once.

  bool operator==(const BoardKey&) const = default;
};

struct RoundResult {
  BoardKey board;
  bool won = false;
  std::int64_t time_ms = 0;  ///< What is ranked, lowest first. A score is kept as its negative.
  int catches = 0;
  std::vector<std::string> names{};
  std::string replay_id{};  ///< Empty for a round that was not recorded.
  /// Unique among all servers. Store::record fills in this and the date where they are unset.
  std::string id{};
  std::int64_t finished_unix_ms = 0;
  std::int64_t played_ms =
      0;  ///< Of a round that is ranked by score. It goes into the totals alone.

  bool operator==(const RoundResult&) const = default;
};

struct Placing {
  /// From 1. A loss has 0, as has a time that is too slow for the board or no better than the same
  /// party's best.
  int rank = 0;
  std::int64_t best_time_ms = 0;  ///< The board's first place, or 0 while it is empty.
};

struct Board {
  std::vector<RoundResult> times;  ///< Fastest first.
  std::vector<int> party_sizes;    ///< Those that have a time under the same rules.
};

struct BoardSummary {
  BoardKey key;
  int times = 0;
  std::int64_t last_unix_ms = 0;
};

struct Identity {
  std::string database_id;  ///< Random. A copy of the file has the same.
  std::uint64_t inode = 0;  ///< A copy of the file most often has another.

  bool operator==(const Identity&) const = default;
};

/// Of every round of one game under one set of rules.
struct GameTotals {
  std::string game;
  std::string rules_hash;
  std::int64_t rounds = 0;
  std::int64_t wins = 0;
  std::int64_t catches = 0;
  std::int64_t played_ms = 0;

  bool operator==(const GameTotals&) const = default;
};

}  // namespace tiptoe::storage
