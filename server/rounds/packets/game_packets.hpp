#pragma once

#include "config/game/game.hpp"
#include "protocol/dialect.hpp"

// The packets that stay the same through a round.
namespace tiptoe::rounds {

struct EncodedChunk {
  ChunkPos at;
  protocol::Bytes packet;
};

/// Every loaded chunk, as a packet.
std::vector<EncodedChunk> encode_chunks(const World& world);
protocol::StartGame start_game_of(const config::Game& game, int tick_rate);
protocol::StageDetails stage_details_of(const config::Game& game);
/// Nothing by day.
std::optional<protocol::Night> night_of(const config::Game& game);
protocol::Extensions extensions_needed_by(const config::Game& game);

}  // namespace tiptoe::rounds
