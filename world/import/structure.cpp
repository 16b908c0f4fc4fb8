#include "world/import/structure.hpp"

#include <array>

namespace tiptoe::structures {

std::string_view extension_of(Format format) {
  constexpr auto extensions = std::to_array<std::string_view>(
      {"mcstructure", "schem", "nbt", "litematic", "vox", "schematic", "mcworld"});
  return extensions[static_cast<std::size_t>(format)];
}

std::string_view title_of(Format format) {
  constexpr auto titles = std::to_array<std::string_view>(
      {"Bedrock structure", "Sponge schematic", "Java structure", "Litematica schematic",
       "MagicaVoxel file", "MCEdit schematic", "Bedrock world"});
  return titles[static_cast<std::size_t>(format)];
}

std::string_view StoredBlock::state(std::string_view key) const {
  const auto found = states.find(key);
  return found == states.end() ? std::string_view() : found->second;
}

const StoredBlock* Structure::block_at(BlockPos at) const {
  const Cell cell = cells[index_of(at)];
  return cell == void_cell ? nullptr : &palette[cell];
}

std::vector<std::int64_t> Structure::count_by_entry() const {
  std::vector<std::int64_t> counts(palette.size());
  for (const Cell cell : cells) {
    if (cell != void_cell) ++counts[cell];
  }
  return counts;
}

std::map<std::string, std::int64_t> Structure::count_by_name() const {
  const std::vector<std::int64_t> by_entry = count_by_entry();
  std::map<std::string, std::int64_t> counts;
  for (std::size_t entry = 0; entry < palette.size(); ++entry) {
    if (by_entry[entry] > 0) counts[palette[entry].name] += by_entry[entry];
  }
  return counts;
}

}  // namespace tiptoe::structures
