#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace tiptoe::load {

/// Rates and delays are of the measured seconds, which begin once every bot is in its round.
struct LoadReport {
  int players = 0;
  int joined = 0;
  int dropped = 0;                        ///< Of those who joined.
  std::map<std::string, int> problems{};  ///< Why bots did not join, or were dropped.
  double join_seconds = 0;
  double seconds = 0;
  double updates_per_player_per_s = 0;
  double slowest_player_updates_per_s = 0;
  double inputs_per_player_per_s = 0;
  double bytes_down_per_player_per_s = 0;
  double bytes_up_per_player_per_s = 0;
  double delay_p50_ms = 0;
  double delay_p99_ms = 0;
  double delay_max_ms = 0;
  double moving_share = 0;  ///< Of the updates, those in which the bot's own player moved.
  double seen_share = 0;
  std::uint64_t catches = 0;
  std::uint64_t rounds = 0;

  std::string json() const;
  std::string text() const;
};

}  // namespace tiptoe::load
