#pragma once

#include "server/rounds/seat_bots/lazy_plays.hpp"

namespace tiptoe::bots {

/// For a game like hide and seek: a Seeker while its seat has the lead role, and else a Hider.
SeatBotMaker hiders_and_seekers(const Rules& rules);
std::vector<LazyPlay> lazy_hide_and_seek_plays(const Rules& rules);

}  // namespace tiptoe::bots
