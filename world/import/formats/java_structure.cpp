// The .nbt of Java's structure block: a list of positions and palette indices. Whatever it does not
// list is void.

#include <fmt/format.h>

#include <glm/vector_relational.hpp>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {

Structure read_java_structure(const nbt::Compound& root) {
  const WidePos size = read_triple(root["size"]);
  Structure structure = void_structure(Format::nbt, size);
  // A shipwreck, for one, has several palettes for the game to choose from.
  const nbt::Tag palette = root.has("palettes") ? root["palettes"].items().next() : root["palette"];
  structure.palette = read_java_palette(palette);

  for (nbt::Sequence blocks = root["blocks"].items(); !blocks.done();) {
    const nbt::Compound block = blocks.next_compound();
    const WidePos at = read_triple(block["pos"]);
    if (glm::any(glm::lessThan(at, WidePos(0))) || glm::any(glm::greaterThanEqual(at, size))) {
      refuse(fmt::format("a block at {}, {}, {} is outside its size of {} x {} x {}", at.x, at.y,
                         at.z, size.x, size.y, size.z));
    }
    structure.cells[structure.index_of(at)] =
        checked_cell(block["state"].integer(), structure.palette.size());
  }
  note_left_out(structure, "palettes after the first", count_items(root, "palettes") - 1);
  note_left_out(structure, "entities", count_items(root, "entities"));
  return structure;
}

}  // namespace tiptoe::structures
