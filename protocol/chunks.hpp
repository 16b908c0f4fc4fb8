#pragma once

#include "protocol/packets.hpp"
#include "world/world.hpp"

namespace tiptoe::protocol {

Chunk chunk_of(const World& world, ChunkPos at);

}  // namespace tiptoe::protocol
