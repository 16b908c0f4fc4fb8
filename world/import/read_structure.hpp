#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "common/result.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {

class BedrockWorld;

/// Which part of a .vox file to read.
enum class VoxPart : std::uint8_t {
  scene,        ///< Every visible model where the scene puts it, turned so that y is up.
  first_model,  ///< Model 0 alone, in the file's own axes, where z is up.
};

/// Which part of an archive, a folder or a world to read.
struct Selection {
  std::string entry{};            ///< A path in it, or that path's last parts.
  std::optional<BlockBox> box{};  ///< In a world's own coordinates.
};

/// What a selection comes to: a world, or the bytes of a structure file.
struct Source {
  std::string name{};   ///< Begins its errors: the path, and any entry.
  std::string entry{};  ///< The structure's path in its archive or folder, if it is in one.
  std::shared_ptr<const BedrockWorld> world{};
  std::string bytes{};
};

/// Opens a file or a folder. An error gives the path and the cause, here and in the next two.
Result<Source> open_source(const std::filesystem::path& path, const Selection& selection = {});
Result<Structure> structure_of(const Source& source, VoxPart part = VoxPart::scene);
Result<Structure> read_structure(const std::filesystem::path& path, VoxPart part = VoxPart::scene,
                                 const Selection& selection = {});

/// Tells the format from the content. An error gives the cause alone.
Result<Structure> parse_structure(std::string_view bytes, VoxPart part = VoxPart::scene,
                                  const Selection& selection = {});

}  // namespace tiptoe::structures
