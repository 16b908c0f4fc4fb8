// The Sponge .schem: palette indices as varints, in which x runs fastest, then z, then y.
// Version 3 moves the palette and the data under "Blocks".

#include <fmt/format.h>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {
namespace {

/// Fills the palette, and gives the cell for each of the file's indices, which may have gaps.
std::vector<Structure::Cell> read_schem_palette(const nbt::Compound& names, Structure& structure) {
  std::vector<Structure::Cell> cell_by_index;
  for (const nbt::Tag& entry : names.members()) {
    const std::size_t index = checked_cell(entry.integer(), limits::palette_entries);
    if (index >= cell_by_index.size()) cell_by_index.resize(index + 1, Structure::void_cell);
    cell_by_index[index] = static_cast<Structure::Cell>(structure.palette.size());
    structure.palette.push_back(parse_block_text(entry.name));
  }
  return cell_by_index;
}

std::uint64_t read_varint(ByteReader& data) {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 35; shift += 7) {
    if (data.rest().empty()) refuse("it has fewer blocks than its size needs");
    const auto byte = data.read<std::uint8_t>();
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return value;
  }
  refuse("a block's index is longer than five bytes");
}

void read_schem_blocks(const nbt::Tag& palette, const nbt::Tag& indices, Structure& structure) {
  const std::vector<Structure::Cell> cell_by_index =
      read_schem_palette(palette.compound(), structure);
  ByteReader data(indices.bytes(), std::endian::big);
  for (Structure::Cell& cell : structure.cells) {
    const std::uint64_t index = read_varint(data);
    if (index >= cell_by_index.size() || cell_by_index[index] == Structure::void_cell) {
      refuse(fmt::format("a block uses entry {}, which its palette does not have", index));
    }
    cell = cell_by_index[index];
  }
  if (!data.rest().empty()) refuse("it has more blocks than its size holds");
}

}  // namespace

Structure read_schem(const nbt::Compound& schematic) {
  const std::int64_t version = schematic.has("Version") ? schematic["Version"].integer() : 1;
  check_version(Format::schem, version, 3);
  Structure structure = void_structure(Format::schem, read_sides(schematic));

  if (version < 3) {
    read_schem_blocks(schematic["Palette"], schematic["BlockData"], structure);
  } else if (schematic.has("Blocks")) {
    const nbt::Compound blocks = schematic["Blocks"].compound();
    read_schem_blocks(blocks["Palette"], blocks["Data"], structure);
  }
  // Version 1 is older than Java 1.13.
  if (version > 1) {
    for (StoredBlock& block : structure.palette) add_default_states(block);
  }
  note_left_out(structure, "entities", count_items(schematic, "Entities"));
  return structure;
}

}  // namespace tiptoe::structures
