#pragma once

#include "minigames/be_the_cat/rules.hpp"
#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

/// All but the first ignore the sneakers, and only the last of those naps before he must.
enum class CatStyle : std::uint8_t {
  hunter,
  statue,
  starer,   ///< At one rope, until it is untied.
  spinner,  ///< Round and round.
  sweeper,  ///< To and fro across the spawn.
  sleeper,
};

/// It follows whom it sees, stares for a while where it last saw or heard somebody, and else looks
/// from rope to rope. It naps when it is tired and has nobody in sight.
std::unique_ptr<SeatBot> cat_bot(const be_the_cat::CatRules& rules, CatStyle style, int seat,
                                 Pace pace, std::uint64_t seed);

}  // namespace tiptoe::bots
