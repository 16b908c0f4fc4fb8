#pragma once

#include <algorithm>
#include <functional>

#include "nbt_writer.hpp"
#include "world/import/structure.hpp"

// Writers of the four NBT formats, for tests, fuzz seeds and benchmarks. They share no code
// with the readers. Those that are usually gzipped are returned unpacked.
namespace tiptoe::test {

struct Sketch {
  BlockPos size;
  std::vector<structures::StoredBlock> palette;
  std::function<int(BlockPos)> entry_at;  ///< -1 is void, in the formats that have it.

  /// X runs fastest, then z, then y.
  void for_each_cell(const auto& visit) const {
    for (int index = 0; index < size.x * size.y * size.z; ++index) {
      const BlockPos at{index % size.x, index / (size.x * size.z), index / size.x % size.z};
      visit(at, entry_at(at));
    }
  }
};

/// Each cell's block differs from its neighbours', so any mix-up of the axes shows.
inline Sketch numbered_sketch(BlockPos size, int palette_entries) {
  Sketch sketch{size, {}, [=](BlockPos at) {
                  return (at.x + size.x * (at.y + size.y * at.z)) % palette_entries;
                }};
  for (int entry = 0; entry < palette_entries; ++entry) {
    sketch.palette.push_back({"test:block_" + std::to_string(entry)});
  }
  return sketch;
}

inline NbtValue palette_list(const NbtWriter& nbt, const Sketch& sketch, const char* name_key,
                             const char* states_key) {
  std::vector<NbtValue> entries;
  for (const structures::StoredBlock& block : sketch.palette) {
    NbtMembers states;
    for (const auto& [key, value] : block.states) {
      states.emplace_back(key,
                          key.ends_with("_bit") ? nbt.int8(std::stoi(value)) : nbt.text(value));
    }
    entries.push_back(
        nbt.compound({{name_key, nbt.text(block.name)}, {states_key, nbt.compound(states)}}));
  }
  return nbt.list(entries);
}

/// `second_layer` is the entry that fills that layer. Version 2 leaves a void one out.
inline std::string mcstructure_file(const Sketch& sketch, int version = 1, int second_layer = -1) {
  const NbtWriter& nbt = bedrock_nbt;
  const BlockPos size = sketch.size;
  std::vector<std::int64_t> indices(size.x * size.y * size.z);
  sketch.for_each_cell(
      [&](BlockPos at, int entry) { indices[(at.x * size.y + at.y) * size.z + at.z] = entry; });
  const auto layer = [&](const std::vector<std::int64_t>& values) {
    return version == 1 ? nbt.int32_list(values) : nbt.int32_array(values);
  };
  std::vector<NbtValue> layers{layer(indices)};
  std::ranges::fill(indices, second_layer);
  if (version == 1 || second_layer >= 0) layers.push_back(layer(indices));

  const NbtValue palette =
      nbt.compound({{"block_palette", palette_list(nbt, sketch, "name", "states")}});
  return nbt.file(
      {{"format_version", nbt.int32(version)},
       {"size", nbt.int32_list({size.x, size.y, size.z})},
       {"structure", nbt.compound({{"block_indices", nbt.list(layers)},
                                   {"palette", nbt.compound({{"default", palette}})}})}});
}

inline std::string schem_file(const Sketch& sketch, int version = 2) {
  const NbtWriter& nbt = java_nbt;
  NbtMembers palette;
  for (const structures::StoredBlock& block : sketch.palette) {
    std::string states;
    for (const auto& [key, value] : block.states) {
      states.append(states.empty() ? "[" : ",").append(key).append("=").append(value);
    }
    palette.emplace_back(block.name + states + (states.empty() ? "" : "]"),
                         nbt.int32(std::ssize(palette)));
  }
  std::string data;
  sketch.for_each_cell([&](BlockPos /*at*/, int entry) {
    for (; entry > 127; entry >>= 7) data += static_cast<char>(entry | 128);
    data += static_cast<char>(entry);
  });

  NbtMembers root{{"Version", nbt.int32(version)},
                  {"Width", nbt.int16(sketch.size.x)},
                  {"Height", nbt.int16(sketch.size.y)},
                  {"Length", nbt.int16(sketch.size.z)}};
  if (version < 3) {
    root.insert(root.end(), {{"Palette", nbt.compound(palette)}, {"BlockData", nbt.bytes(data)}});
    return nbt.file(root, "Schematic");
  }
  root.emplace_back("Blocks",
                    nbt.compound({{"Palette", nbt.compound(palette)}, {"Data", nbt.bytes(data)}}));
  return nbt.file({{"Schematic", nbt.compound(root)}});
}

inline std::string java_structure_file(const Sketch& sketch) {
  const NbtWriter& nbt = java_nbt;
  std::vector<NbtValue> blocks;
  sketch.for_each_cell([&](BlockPos at, int entry) {
    if (entry < 0) return;
    blocks.push_back(
        nbt.compound({{"pos", nbt.int32_list({at.x, at.y, at.z})}, {"state", nbt.int32(entry)}}));
  });
  return nbt.file({{"size", nbt.int32_list({sketch.size.x, sketch.size.y, sketch.size.z})},
                   {"blocks", nbt.list(blocks)},
                   {"palette", palette_list(nbt, sketch, "Name", "Properties")}});
}

struct SketchRegion {
  Sketch sketch;
  BlockPos position{};
  BlockPos size_signs{1};
};

inline std::string litematic_file(const std::vector<SketchRegion>& regions) {
  const NbtWriter& nbt = java_nbt;
  const auto xyz = [&](BlockPos at) {
    return nbt.compound({{"x", nbt.int32(at.x)}, {"y", nbt.int32(at.y)}, {"z", nbt.int32(at.z)}});
  };
  NbtMembers members;
  for (const SketchRegion& region : regions) {
    int bits = 2;
    while ((1 << bits) < std::ssize(region.sketch.palette)) ++bits;
    std::vector<std::int64_t> words;
    std::size_t bits_written = 0;
    region.sketch.for_each_cell([&](BlockPos /*at*/, int entry) {
      for (int bit = 0; bit < bits; ++bit, ++bits_written) {
        if (bits_written % 64 == 0) words.push_back(0);
        words.back() |= std::int64_t{(entry >> bit) & 1} << (bits_written % 64);
      }
    });
    members.emplace_back(
        "region " + std::to_string(members.size()),
        nbt.compound({{"Position", xyz(region.position)},
                      {"Size", xyz(region.sketch.size * region.size_signs)},
                      {"BlockStatePalette", palette_list(nbt, region.sketch, "Name", "Properties")},
                      {"BlockStates", nbt.int64_array(words)}}));
  }
  return nbt.file({{"Version", nbt.int32(6)}, {"Regions", nbt.compound(members)}});
}

}  // namespace tiptoe::test
