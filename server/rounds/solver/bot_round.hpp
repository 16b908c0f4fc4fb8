#pragma once

#include "server/rounds/bots/bot.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::solver {

/// How late a bot learns what the guards and its meter did.
inline constexpr double reaction_seconds = 0.3;

/// A bot for each seat.
using Team = std::vector<bots::BotMaker>;

struct BotRound {
  scenario::Script script;
  bool won = false;
  bool caught = false;
  double seconds = 0;  ///< The score, from when the bots joined.
};

/// Plays one round to its end. The team joins after `idle_ticks`.
BotRound play_round(const config::Game& game, const bots::Study& study, const Team& team,
                    std::uint64_t seed, int idle_ticks);

}  // namespace tiptoe::solver
