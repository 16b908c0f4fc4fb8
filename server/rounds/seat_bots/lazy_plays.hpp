#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

/// One role played with no thought, against the other's usual bots.
struct LazyPlay {
  std::string name;
  int role = crowd_role;
  SeatBotMaker make;
};

/// Those that go with `Stage::bots`, if any do.
std::vector<LazyPlay> lazy_plays(const Rules& rules);

}  // namespace tiptoe::bots
