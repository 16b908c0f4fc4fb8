#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::maps {

struct ImportedLevel {
  std::string name;
  std::filesystem::path game_file;
  std::vector<std::filesystem::path> written;
  std::vector<std::string> notes;  ///< What was approximated or left out.
};

/// Adds a game, its map and a copy of the structure file to a config folder, making the folder if
/// need be. It overwrites nothing, and leaves nothing behind when it fails. With no `name`, the
/// file's name gives one. Of an archive or a world, only the selected part is copied.
Result<ImportedLevel> import_level(const std::filesystem::path& structure_file,
                                   const std::filesystem::path& folder,
                                   const std::optional<std::string>& name,
                                   const structures::Selection& selection = {});

}  // namespace tiptoe::maps
