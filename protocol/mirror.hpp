#pragma once

#include <functional>

#include "protocol/codec.hpp"

namespace tiptoe::protocol {

/// What a client knows, kept up to date from the server's messages.
struct Mirror {
  std::optional<Disconnect> disconnect;
  std::optional<Welcome> welcome;
  std::optional<StartGame> game;
  std::optional<RoomDetails> room_details;
  std::optional<StageDetails> stage_details;
  std::optional<Results> results;
  RoomState room;
  Resync sync;
  Actors actors;
  EndTick tick;
  std::size_t chunks = 0;   ///< How many of this map have come.
  std::size_t updates = 0;  ///< How many ticks have come.

  /// Also shows each packet to `observe`, if there is one.
  Result<void> apply(std::string_view message,
                     const std::function<void(const ServerPacket&)>& observe = {});

  /// Null for a spectator, and until the player is in a round.
  const PlayerNumbers* own_player() const;
};

Vec3 position_of(const PlayerNumbers& player);

}  // namespace tiptoe::protocol
