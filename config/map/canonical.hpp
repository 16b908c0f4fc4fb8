#pragma once

#include <string>

#include "minigames/map.hpp"

namespace tiptoe::config {

/// A map file that needs no other: a full palette and merged boxes. Maps with the same content give
/// the same bytes, however they were written. A game's `map_hash` is the SHA-256 of this.
std::string map_to_json(const Map& map);

}  // namespace tiptoe::config
