#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/geometry.hpp"

namespace tiptoe::structures {

/// A file that asks for more than any of these is refused.
namespace limits {
inline constexpr std::size_t file_bytes = 128 << 20;  ///< On disk, and again once unpacked.
inline constexpr int width = 2048;                    ///< On x and on z.
inline constexpr int height = 512;
inline constexpr std::int64_t cells = 1 << 25;
inline constexpr std::size_t palette_entries = 65'535;
inline constexpr std::size_t block_states = 32;  ///< Of one entry.
inline constexpr int nesting = 64;               ///< Of NBT tags, and of a .vox scene's nodes.
inline constexpr int scene_nodes = 100'000;
inline constexpr std::int64_t archive_files = 100'000;
inline constexpr std::uint64_t world_bytes = 1 << 30;  ///< Of its files, and again once unpacked.
// Of the part of a world that is read.
inline constexpr std::size_t subchunks = 250'000;
inline constexpr std::size_t subchunk_bytes = 256 << 20;
}  // namespace limits

enum class Format : std::uint8_t { mcstructure, schem, nbt, litematic, vox, schematic, mcworld };

/// The file name ending that goes with a format, without its dot.
std::string_view extension_of(Format format);
/// Such as "Bedrock structure".
std::string_view title_of(Format format);

/// One entry of a file's palette, in the file's own words.
struct StoredBlock {
  std::string name;  ///< Such as "minecraft:log", or "index:12" for a .vox colour.
  std::map<std::string, std::string, std::less<>> states{};

  /// Empty when the block has no such state.
  std::string_view state(std::string_view key) const;
};

/// A box of blocks from any of the formats, counted from its lowest corner.
struct Structure {
  using Cell = std::uint16_t;  ///< An index into `palette`.
  /// Holds nothing, not even air: whatever the map has there stays.
  static constexpr Cell void_cell = 0xffff;

  Format format = Format::schem;
  BlockPos size{};
  std::vector<StoredBlock> palette{};
  std::vector<Cell> cells{};         ///< X runs fastest, then z, then y.
  std::vector<std::string> notes{};  ///< What the file holds beside blocks, and so is left out.

  bool contains(BlockPos at) const { return BlockBox{{}, size - 1}.contains(at); }
  std::size_t index_of(BlockPos at) const {
    return (static_cast<std::size_t>(at.y) * size.z + at.z) * size.x + at.x;
  }
  /// Null for a void cell. `at` is inside the structure.
  const StoredBlock* block_at(BlockPos at) const;

  /// How many cells hold each entry of the palette.
  std::vector<std::int64_t> count_by_entry() const;
  /// How many cells hold each name, whatever the states. Unused names are left out.
  std::map<std::string, std::int64_t> count_by_name() const;
};

}  // namespace tiptoe::structures
