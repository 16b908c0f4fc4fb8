#pragma once

#include "config/game/game.hpp"
#include "protocol/start_game.hpp"

// The packets that stay the same through a round.
namespace tiptoe::rounds {

struct EncodedChunk {
  ChunkPos at;
  protocol::Bytes packet;
};

/// Every loaded chunk, as a packet.
std::vector<EncodedChunk> encode_chunks(const World& world);
protocol::StartGame start_game_of(const config::Game& game, int tick_rate);

}  // namespace tiptoe::rounds
