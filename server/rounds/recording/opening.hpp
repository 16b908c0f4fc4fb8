#pragma once

#include "server/rounds/recording/parts.hpp"
#include "server/rounds/scenario/script.hpp"

// The parts of a recording that come before its ticks.
namespace tiptoe::replay {

/// The parts that every round on a map shares.
void append_map_parts(std::string& file, PartPacker& packer, const Map& map);

/// The header, and the packets that start the game.
void append_opening_parts(std::string& file, PartPacker& packer, const scenario::Script& script,
                          std::string_view id, std::int64_t started_unix_ms);

}  // namespace tiptoe::replay
