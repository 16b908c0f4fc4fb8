// The Sponge .schem: palette indices as varints, in which x runs fastest, then z, then y.
// Version 3 moves the palette and the data under "Blocks".

#include <fmt/format.h>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {
namespace {

/// Removes the text up to the first `separator`, and the separator, and returns that text.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

/// Reads "minecraft:oak_slab[type=top,waterlogged=false]".
StoredBlock parse_block_text(std::string_view text) {
  StoredBlock block{printable(take_until(text, '['))};
  std::string_view states = take_until(text, ']');
  while (!states.empty()) {
    std::string_view state = take_until(states, ',');
    const std::string_view key = take_until(state, '=');
    add_state(block, key, state);
  }
  return block;
}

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
  // The sides are unsigned, though NBT has only signed shorts.
  const auto side = [&](std::string_view key) {
    const nbt::Tag tag = schematic[key];
    return tag.type == nbt::Type::int16 ? tag.integer() & 0xffff : tag.integer();
  };
  Structure structure =
      void_structure(Format::schem, {side("Width"), side("Height"), side("Length")});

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
