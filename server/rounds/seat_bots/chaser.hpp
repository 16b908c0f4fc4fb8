#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

/// For a game like tag: goes for the round's first thing, or whoever has it, and runs off with it.
SeatBotMaker chasers(const Rules& rules);

}  // namespace tiptoe::bots
