// MCEdit's .schematic, of Java 1.12 and before: a number and four bits of data for each block, in
// which x runs fastest, then z, then y.

#include <fmt/format.h>

#include <span>
#include <sstream>

#include "common/embedded_file.hpp"
#include "world/import/formats/formats.hpp"

namespace tiptoe {

/// Made by scripts/cmake/legacy_blocks.cmake.
std::span<const EmbeddedFile> legacy_block_files();

namespace structures {
namespace {

constexpr int legacy_ids = 4096;
constexpr int legacy_data_values = 16;

/// By number and then data: the block as Java 1.13 names it.
using LegacyNames = std::map<int, std::map<int, std::string>>;

const LegacyNames& legacy_names() {
  static const LegacyNames names = [] {
    LegacyNames read;
    std::istringstream lines{std::string(legacy_block_files().front().bytes)};
    for (int id = 0, data = 0; lines >> id >> data;) lines >> read[id][data];
    return read;
  }();
  return names;
}

/// Schematica lists the names of the numbers, which is all that tells a mod's blocks apart.
std::map<std::int64_t, std::string> read_mod_names(const nbt::Compound& schematic) {
  std::map<std::int64_t, std::string> names;
  if (!schematic.has("SchematicaMapping")) return names;
  const nbt::Compound mapping = schematic["SchematicaMapping"].compound();
  for (const nbt::Tag& entry : mapping.members()) {
    if (!entry.name.starts_with("minecraft:")) names[entry.integer()] = printable(entry.name);
  }
  return names;
}

StoredBlock vanilla_block(int id, int data) {
  const auto variants = legacy_names().find(id);
  if (variants == legacy_names().end()) return {fmt::format("legacy:id_{}", id)};
  const auto exact = variants->second.find(data);
  StoredBlock block = parse_block_text(
      (exact == variants->second.end() ? variants->second.begin() : exact)->second);
  // The table calls all stairs corners, though that was never stored.
  if (block.name.ends_with("_stairs")) block.states.erase("shape");
  return block;
}

std::string_view legacy_layer(const nbt::Tag& tag, const Structure& structure) {
  const std::string_view bytes = tag.bytes();
  if (bytes.size() != structure.cells.size()) {
    refuse(fmt::format("its {} has {} entries, but its size needs {}", tag.name, bytes.size(),
                       structure.cells.size()));
  }
  return bytes;
}

}  // namespace

Structure read_legacy_schematic(const nbt::Compound& schematic) {
  if (const std::string_view edition = schematic["Materials"].text(); edition != "Alpha") {
    refuse(fmt::format(
        R"(it is an MCEdit schematic of "{}" blocks, and only Java's "Alpha" can be read)",
        printable(edition)));
  }
  Structure structure = void_structure(Format::schematic, read_sides(schematic));
  const std::string_view ids = legacy_layer(schematic["Blocks"], structure);
  const std::string_view data = legacy_layer(schematic["Data"], structure);
  // Four more bits of each number, two to a byte. Schematica puts the first in the high half, and
  // WorldEdit in the low.
  const std::string_view high_bits =
      schematic.has("AddBlocks") ? schematic["AddBlocks"].bytes() : "";
  const std::size_t high_half = schematic.has("SchematicaMapping") ? 0 : 1;
  const auto mod_names = read_mod_names(schematic);

  std::vector<Structure::Cell> cells(std::size_t{legacy_ids} * legacy_data_values,
                                     Structure::void_cell);
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const int pair = index / 2 < high_bits.size() ? high_bits[index / 2] & 0xff : 0;
    const int id = (ids[index] & 0xff) | ((index % 2 == high_half ? pair >> 4 : pair & 0xf) << 8);
    const int value = data[index] & 0xf;
    Structure::Cell& cell = cells[id * legacy_data_values + value];
    if (cell == Structure::void_cell) {
      check_palette_size(std::ssize(structure.palette) + 1);
      cell = static_cast<Structure::Cell>(structure.palette.size());
      structure.palette.push_back(mod_names.contains(id) ? StoredBlock{mod_names.at(id)}
                                                         : vanilla_block(id, value));
    }
    structure.cells[index] = cell;
  }
  note_left_out(structure, "entities", count_items(schematic, "Entities"));
  return structure;
}

}  // namespace structures
}  // namespace tiptoe
