#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "world/geometry.hpp"

namespace tiptoe::replay {

struct RecordedCatches {
  int rounds = 0;              ///< How many recordings were on the map.
  int other_rounds = 0;        ///< How many were on another, or unreadable, and were left out.
  std::vector<Vec3> places{};  ///< Where each player stood when caught.
};

/// Reads the catches on one map, with no simulation. `path` is a recording, or a folder that is
/// searched for them, such as a server's data folder.
Result<RecordedCatches> read_catches(const std::filesystem::path& path,
                                     const std::string& map_hash);

}  // namespace tiptoe::replay
