#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

/// Empty for the rules of another game type, or for a map with no cat.
SeatBotMaker be_the_cat_bots(const Rules& rules);

/// One role played with no thought, against the other's usual bots.
struct LazyPlay {
  std::string_view name;
  int role = crowd_role;
  SeatBotMaker make;
};

/// Likewise empty.
std::vector<LazyPlay> lazy_be_the_cat_plays(const Rules& rules);

}  // namespace tiptoe::bots
