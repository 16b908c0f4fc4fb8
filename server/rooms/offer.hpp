#pragma once

#include <memory>
#include <span>
#include <vector>

#include "config/game.hpp"
#include "config/server_settings.hpp"
#include "protocol/start_game.hpp"

namespace tiptoe::rooms {

struct EncodedChunk {
  ChunkPos at;
  protocol::Bytes packet;
};

/// Every loaded chunk, as a packet.
std::vector<EncodedChunk> encode_chunks(const World& world);
protocol::StartGame start_game_of(const config::Game& game, int tick_rate);

/// A game with the bytes that all its players are sent, encoded once.
struct OfferedGame {
  std::shared_ptr<const config::Game> game;
  protocol::Bytes start_packet;
  std::shared_ptr<const std::vector<EncodedChunk>> chunks;
};

/// The games and the settings in force. It never changes: a reload makes another.
struct Offer {
  /// There is at least one game.
  Offer(config::ServerSettings server_settings,
        std::span<const std::shared_ptr<const config::Game>> catalog);

  /// Null if there is none.
  std::shared_ptr<const OfferedGame> find(std::string_view name) const;
  std::shared_ptr<const OfferedGame> default_game() const;
  int ticks_in(double seconds) const { return -floor_to_int(-seconds * settings.tick_rate); }

  config::ServerSettings settings;
  std::vector<std::shared_ptr<const OfferedGame>> games;
};

}  // namespace tiptoe::rooms
