#pragma once

#include <unordered_map>

#include "protocol/packets.hpp"
#include "world/world.hpp"

namespace tiptoe::protocol {

/// Makes the chunks of a world that outlives it unchanged, and reads a repeated section once.
class ChunkMaker {
 public:
  explicit ChunkMaker(const World& world) : world_(world) {}

  Chunk chunk_at(ChunkPos at);

 private:
  const World& world_;
  std::unordered_map<const Section*, std::vector<BlockRun>> known_runs_;
};

inline Chunk chunk_of(const World& world, ChunkPos at) { return ChunkMaker(world).chunk_at(at); }

}  // namespace tiptoe::protocol
