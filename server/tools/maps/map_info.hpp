#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "world/import/read_structure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::maps {

/// What `tiptoe map info` says about a structure file or a map.
struct MapInfo {
  struct Spot {
    BlockPos position;
    std::optional<std::string> block;  ///< Nothing for a void cell.
  };

  std::string format;  ///< A structure's file name ending, or "map".
  std::string title;
  BlockPos size{};
  std::map<std::string, std::int64_t> counts{};  ///< By name as stored, without states.
  std::vector<Spot> spots{};
  std::optional<BlockPos> scene_size{};  ///< For .vox: of what a map places, where y is up.
  std::optional<BlockBox> bounds{};      ///< For a world, in its own coordinates.
  std::string entry{};                   ///< For a structure in an archive or a folder.
  std::vector<std::string> types{};      ///< The names that a map's palette can override.
  std::vector<structures::Approximation> approximations{};
  std::vector<std::string> notes{};
};

/// For a structure file, an archive, a world, a map file or a shipped map's name. Positions are
/// from the lowest corner, but in a world they are its own.
Result<MapInfo> inspect_map(const std::string& name_or_path, std::span<const BlockPos> positions,
                            const structures::Selection& selection = {});

/// Reads "1,2,3".
Result<BlockPos> parse_position(std::string_view text);
/// Reads "1,2,3,4,5,6": any two opposite corners.
Result<BlockBox> parse_box(std::string_view text);

std::string info_as_json(const MapInfo& info);
std::string info_as_text(const MapInfo& info);

}  // namespace tiptoe::maps
