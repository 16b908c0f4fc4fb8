// Bedrock's .mcstructure: two layers of palette indices, in which z runs fastest, then y, then x.
// Version 1 stores a layer as a list. Version 2 uses an array, and may leave the second layer out.

#include <fmt/format.h>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {
namespace {

constexpr std::int64_t bedrock_void = -1;

nbt::Sequence next_layer(nbt::Sequence& layers, const Structure& structure) {
  const nbt::Sequence layer = layers.next().items();
  if (layer.size() != std::ssize(structure.cells)) {
    refuse(fmt::format("a layer has {} blocks, but its size needs {}", layer.size(),
                       structure.cells.size()));
  }
  return layer;
}

void read_first_layer(nbt::Sequence layer, Structure& structure) {
  for (int x = 0; x < structure.size.x; ++x) {
    for (int y = 0; y < structure.size.y; ++y) {
      for (int z = 0; z < structure.size.z; ++z) {
        const std::int64_t index = layer.next_integer();
        if (index == bedrock_void) continue;
        structure.cells[structure.index_of({x, y, z})] =
            checked_cell(index, structure.palette.size());
      }
    }
  }
}

std::int64_t count_filled(nbt::Sequence layer) {
  std::int64_t filled = 0;
  while (!layer.done()) filled += layer.next_integer() == bedrock_void ? 0 : 1;
  return filled;
}

}  // namespace

Structure read_mcstructure(const nbt::Compound& root) {
  check_version(Format::mcstructure, root["format_version"].integer(), 2);
  Structure structure = void_structure(Format::mcstructure, read_triple(root["size"]));
  const nbt::Compound content = root["structure"].compound();
  // A structure that is all void is saved with no palette.
  if (const auto palette = content["palette"].compound().find("default")) {
    structure.palette = read_bedrock_palette(palette->compound()["block_palette"]);
  }

  nbt::Sequence layers = content["block_indices"].items();
  read_first_layer(next_layer(layers, structure), structure);
  if (!layers.done()) {
    note_left_out(structure, "water inside other blocks", count_filled(layers.next().items()));
  }
  note_left_out(structure, "entities", count_items(content, "entities"));
  return structure;
}

}  // namespace tiptoe::structures
