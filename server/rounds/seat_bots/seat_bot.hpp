#pragma once

#include <functional>
#include <memory>

#include "minigames/minigame.hpp"

namespace tiptoe::bots {

/// Drives one seat through one round, in whichever role the seat has. It may take over at any tick.
/// It runs on a room's thread, so each call does a bounded amount of planning.
class SeatBot {
 public:
  virtual ~SeatBot() = default;

  /// `view` is that of the seat's role, after the last tick. The seat's player is in it.
  virtual SeatInput act(const RoundView& view) = 0;
};

/// Any thread may call it. What it worked out from the rules, all its bots share.
using SeatBotMaker = std::function<std::unique_ptr<SeatBot>(int seat, const RoundSetup& setup)>;

/// Those that `Stage::bots` names, or an empty maker. The rules must outlive them.
SeatBotMaker seat_bots(const Rules& rules);

}  // namespace tiptoe::bots
