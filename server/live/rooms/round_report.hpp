#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tiptoe::rooms {

/// A round that was played to its end, for whoever keeps track outside the room.
struct RoundReport {
  std::string room{};
  std::string event{};
  std::string game{};
  std::string title{};
  bool won = false;
  std::string cause{};  ///< Of a loss.
  double seconds = 0;   ///< With the price of any catches.
  bool ranks_by_score = false;
  std::int64_t score = 0;  ///< The winners', in a game that ranks by it.
  int catches = 0;
  std::vector<std::string> names{};    ///< The people who count, and no bot.
  std::vector<std::string> winners{};  ///< Those of them who share a win.
  bool ranked = false;                 ///< Not with a bot, nor on a seed that somebody chose.
  int rank = 0;                        ///< From 1, or 0 for none.
  std::string replay_id{};
};

}  // namespace tiptoe::rooms
