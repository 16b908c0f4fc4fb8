#pragma once

#include <array>
#include <memory>

#include "config/game/game.hpp"
#include "protocol/server_packets.hpp"

namespace tiptoe::rooms {

/// Indexed by protocol::Phase.
inline constexpr auto phase_names =
    std::to_array<std::string_view>({"waiting", "countdown", "playing", "results"});

/// A copy of one room, for an operator.
struct RoomView {
  protocol::RoomState room;  ///< Its code, phase and members.
  std::shared_ptr<const config::Game> game;
  RoundState state;
};

}  // namespace tiptoe::rooms
