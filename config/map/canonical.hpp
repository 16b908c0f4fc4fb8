#pragma once

#include <string>

#include "config/map/boxes.hpp"
#include "minigames/map.hpp"

namespace tiptoe::config {

/// A map file that needs no other: a full palette and merged boxes. Maps with the same content give
/// the same bytes, however they were written. A game's `map_hash` is the SHA-256 of this.
std::string map_to_json(const Map& map);
/// For one who has its `merged_boxes` already.
std::string map_to_json(const Map& map, const std::vector<FilledBox>& boxes);

}  // namespace tiptoe::config
