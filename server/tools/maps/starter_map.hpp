#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::maps {

struct StarterMap {
  std::string text;
  std::vector<std::string> notes;
};

/// A map for Azrael Sneak: a meadow with the cat in its middle, a hidden spawn before
/// him, the structure behind him, and ropes that can be walked to. `structure_path` is how the map
/// names the file, and needs no escaping.
Result<StarterMap> starter_map(const structures::Structure& structure,
                               std::string_view structure_path);

}  // namespace tiptoe::maps
