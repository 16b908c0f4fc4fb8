#pragma once

#include <map>
#include <memory>
#include <variant>
#include <vector>

#include "config/map/solid.hpp"
#include "config/map/structures.hpp"
#include "world/world.hpp"

namespace tiptoe::config {

/// Copies of a prefab or of a structure.
struct Placement {
  std::string prefab;
  std::shared_ptr<const Stamp> stamp;  ///< Null for a prefab.
  std::vector<BlockPos> places;
  int quarter_turns = 0;
};

struct Fill {
  Field source;
  std::variant<Solid, Placement> what;
};

/// A map's blocks, read and checked but not yet placed.
struct Plan {
  BlockRegistry blocks;
  std::vector<Fill> fills;
  std::map<std::string, std::vector<Fill>, std::less<>> prefabs;
};

/// Reads a map's "palette", "prefabs" and "fills".
Plan read_plan(const Field& map);

/// Applies a plan that has no mistakes. It stops, and reports the fill, at the limit on work.
void paint(const Plan& plan, World& world);

}  // namespace tiptoe::config
