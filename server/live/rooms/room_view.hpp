#pragma once

#include <memory>

#include "config/game/game.hpp"
#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// What an operator could ban a member by.
struct Origin {
  std::uint32_t member = 0;
  std::string browser{};  ///< A secret, and empty where the client gave none.
  std::string address{};
};

/// A copy of one room, for an operator.
struct RoomView {
  protocol::RoomState room;  ///< Its code, phase and members.
  std::shared_ptr<const config::Game> game;
  RoundState state;
  protocol::RoomOrder order{};
  std::string event{};
  std::vector<Origin> origins{};
  std::vector<protocol::ChangedBlock> changed_blocks{};
};

}  // namespace tiptoe::rooms
