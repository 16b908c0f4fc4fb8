#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace tiptoe::events {

enum class Phase : std::uint8_t { gathering, running, over };
inline constexpr auto phase_names =
    std::to_array<std::string_view>({"gathering", "running", "over"});

inline constexpr std::size_t max_events = 100;
inline constexpr std::size_t max_teams = 250;  ///< Of one event.

/// One game on one seed, played in many rooms.
struct Event {
  std::string code{};  ///< It begins with the id of the node that opened it.
  std::string title{};
  std::string game{};
  std::string game_title{};
  std::uint64_t seed = 0;
  int seats = 0;  ///< In each room.
  Phase phase = Phase::gathering;
  std::int64_t opened_unix_ms = 0;
};

/// A finished round.
struct Run {
  bool won = false;
  std::int64_t time_ms = 0;
  std::optional<std::int64_t> score{};  ///< In a game that ranks by it.
  int catches = 0;
  std::string replay_id{};
  std::vector<std::string> names{};
  std::vector<std::size_t> winners{};  ///< Places in `names`.

  /// The lower is the better. All losses are alike.
  auto order() const { return std::tuple(!won, won ? -score.value_or(0) : 0, won ? time_ms : 0); }
};

/// A room as it is now.
struct Presence {
  std::vector<std::string> names{};  ///< Of those who have a seat.
  bool is_playing = false;
  int objectives_done = 0;
  int objectives = 0;

  bool operator==(const Presence&) const = default;
};

/// The people of one room.
struct Team {
  std::string room{};
  int rounds = 0;
  std::optional<Run> best{};
  Presence now{};
  int rank = 0;  ///< From 1, or 0 without a win. Equal runs share one.

  /// Those who made its winning run, or else those who are there.
  const std::vector<std::string>& names() const {
    return best && (best->won || now.names.empty()) ? best->names : now.names;
  }
};

}  // namespace tiptoe::events
