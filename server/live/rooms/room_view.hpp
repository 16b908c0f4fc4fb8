#pragma once

#include <memory>

#include "config/game/game.hpp"
#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// A copy of one room, for an operator.
struct RoomView {
  protocol::RoomState room;  ///< Its code, phase and members.
  std::shared_ptr<const config::Game> game;
  RoundState state;
};

}  // namespace tiptoe::rooms
