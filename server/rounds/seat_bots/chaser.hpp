#pragma once

#include "server/rounds/seat_bots/lazy_plays.hpp"

namespace tiptoe::bots {

/// For a game like tag: goes for the round's first thing, or heads off whoever has it, and runs off
/// with it.
SeatBotMaker chasers(const Rules& rules);
std::vector<LazyPlay> lazy_tag_plays(const Rules& rules);

}  // namespace tiptoe::bots
