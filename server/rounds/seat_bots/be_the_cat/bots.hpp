#pragma once

#include "server/rounds/seat_bots/lazy_plays.hpp"

namespace tiptoe::bots {

/// Empty for the rules of another game type, or for a map with no cat.
SeatBotMaker be_the_cat_bots(const Rules& rules);

/// Likewise empty.
std::vector<LazyPlay> lazy_be_the_cat_plays(const Rules& rules);

}  // namespace tiptoe::bots
