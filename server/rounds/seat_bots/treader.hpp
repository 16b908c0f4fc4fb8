#pragma once

#include "server/rounds/seat_bots/lazy_plays.hpp"

namespace tiptoe::bots {

/// For a game like crumble: keeps moving over floor that is still as the map has it, and jumps
/// gaps.
SeatBotMaker treaders(const Rules& rules);
std::vector<LazyPlay> lazy_crumble_plays(const Rules& rules);

}  // namespace tiptoe::bots
