#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::maps {

struct ImportedLevel {
  std::string name;
  std::filesystem::path game_file;
  std::vector<std::filesystem::path> written;
  std::vector<std::string> notes;  ///< What was approximated or left out.
};

/// Adds a game, its map and a copy of the structure file to a config folder, making the folder if
/// need be. It overwrites nothing, and leaves nothing behind when it fails. With no `name`, the
/// file's name gives one.
Result<ImportedLevel> import_level(const std::filesystem::path& structure_file,
                                   const std::filesystem::path& folder,
                                   const std::optional<std::string>& name);

}  // namespace tiptoe::maps
