// Litematica's .litematic: regions, each with its own palette and with indices packed end to end in
// 64-bit words, in which x runs fastest, then z, then y.

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {
namespace {

struct Region {
  nbt::Compound tags;
  WidePos lowest;
  WidePos size;
};

/// Takes values of a fixed width from the low end of each word. A value may span two words.
class PackedValues {
 public:
  PackedValues(nbt::Sequence words, int bits) : words_(words), bits_(bits) {}

  std::int64_t next() {
    std::uint64_t value = spare_;
    if (spare_bits_ >= bits_) {
      spare_ >>= bits_;
    } else {
      const auto word = static_cast<std::uint64_t>(words_.next_integer());
      value |= word << spare_bits_;
      spare_ = word >> (bits_ - spare_bits_);
      spare_bits_ += 64;
    }
    spare_bits_ -= bits_;
    return static_cast<std::int64_t>(value & ((1U << bits_) - 1));
  }

 private:
  nbt::Sequence words_;
  int bits_;
  std::uint64_t spare_ = 0;
  int spare_bits_ = 0;
};

WidePos read_xyz(const nbt::Tag& tag) {
  const nbt::Compound axes = tag.compound();
  const auto axis = [&](std::string_view key) {
    return std::clamp<std::int64_t>(axes[key].integer(), INT32_MIN, INT32_MAX);
  };
  return {axis("x"), axis("y"), axis("z")};
}

// A negative size runs back from the region's position. Its data still starts at the lowest corner.
Region read_region(const nbt::Tag& tag) {
  nbt::Compound tags = tag.compound();
  const WidePos size = read_xyz(tags["Size"]);
  const WidePos lowest = read_xyz(tags["Position"]) + glm::min(size + WidePos(1), WidePos(0));
  return {std::move(tags), lowest, glm::abs(size)};
}

void copy_region(const Region& region, BlockPos corner, Structure& structure) {
  const std::vector<StoredBlock> palette = read_java_palette(region.tags["BlockStatePalette"]);
  const std::size_t first_entry = structure.palette.size();
  structure.palette.insert(structure.palette.end(), palette.begin(), palette.end());
  check_palette_size(std::ssize(structure.palette));

  const auto bits = std::bit_width(std::max<std::size_t>(palette.size(), 4) - 1);
  PackedValues indices(region.tags["BlockStates"].items(), static_cast<int>(bits));
  for (int y = 0; y < region.size.y; ++y) {
    for (int z = 0; z < region.size.z; ++z) {
      for (int x = 0; x < region.size.x; ++x) {
        const Structure::Cell entry = checked_cell(indices.next(), palette.size());
        Structure::Cell& cell = structure.cells[structure.index_of(corner + BlockPos(x, y, z))];
        // Where regions overlap, the air of one does not cut into the other.
        if (cell != Structure::void_cell && palette[entry].name == "minecraft:air") continue;
        cell = static_cast<Structure::Cell>(first_entry + entry);
      }
    }
  }
}

}  // namespace

Structure read_litematic(const nbt::Compound& root) {
  check_version(Format::litematic, root["Version"].integer(), 7);
  const nbt::Compound regions = root["Regions"].compound();
  if (regions.members().empty()) refuse("it has no regions");

  WidePos lowest(INT64_MAX);
  WidePos beyond(INT64_MIN);
  std::int64_t cells = 0;
  for (const nbt::Tag& tag : regions.members()) {
    const Region region = read_region(tag);
    cells += checked_volume(region.size);
    lowest = glm::min(lowest, region.lowest);
    beyond = glm::max(beyond, region.lowest + region.size);
  }
  if (cells > limits::cells) {
    refuse(fmt::format("its regions hold {} blocks, and the limit is {}", cells, limits::cells));
  }

  Structure structure = void_structure(Format::litematic, beyond - lowest);
  std::int64_t entities = 0;
  for (const nbt::Tag& tag : regions.members()) {
    const Region region = read_region(tag);
    copy_region(region, region.lowest - lowest, structure);
    entities += count_items(region.tags, "Entities");
  }
  note_left_out(structure, "entities", entities);
  return structure;
}

}  // namespace tiptoe::structures
