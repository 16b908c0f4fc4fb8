#pragma once

#include <filesystem>
#include <string_view>

#include "common/result.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {

/// Which part of a .vox file to read. The other formats have only one.
enum class VoxPart : std::uint8_t {
  scene,        ///< Every visible model where the scene puts it, turned so that y is up.
  first_model,  ///< Model 0 alone, in the file's own axes, where z is up.
};

/// Tells the format from the content. An error gives the cause alone.
Result<Structure> parse_structure(std::string_view bytes, VoxPart part = VoxPart::scene);

/// An error gives the path and the cause.
Result<Structure> read_structure(const std::filesystem::path& file, VoxPart part = VoxPart::scene);

}  // namespace tiptoe::structures
