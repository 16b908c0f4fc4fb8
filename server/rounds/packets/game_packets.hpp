#pragma once

#include "config/game/game.hpp"
#include "protocol/dialect.hpp"

// The packets that stay the same through a round.
namespace tiptoe::rounds {

struct EncodedChunk {
  ChunkPos at;
  protocol::Bytes packet;
};

struct Detail {
  std::size_t extension_kind = 0;
  protocol::Bytes packet;
};

/// Every loaded chunk, as a packet.
std::vector<EncodedChunk> encode_chunks(const World& world);
protocol::StartGame start_game_of(const config::Game& game, int tick_rate);
/// The extension packets that follow StartGame.
std::vector<Detail> details_of(const config::Game& game);
protocol::Extensions extensions_needed_by(const config::Game& game);

}  // namespace tiptoe::rounds
