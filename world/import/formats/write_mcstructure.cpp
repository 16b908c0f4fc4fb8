#include "world/import/formats/write_mcstructure.hpp"

#include "world/import/formats/nbt.hpp"

namespace tiptoe::structures {
namespace {

using nbt::Type;

/// Writes Bedrock's little-endian NBT, from front to back.
struct TagWriter {
  std::string bytes;

  void number(std::int64_t value, int width = 4) {
    for (int byte = 0; byte < width; ++byte) bytes += static_cast<char>(value >> (8 * byte));
  }
  void text(std::string_view value) {
    number(std::ssize(value), 2);
    bytes += value;
  }
  void begin(Type type, std::string_view name) {
    bytes += static_cast<char>(type);
    text(name);
  }
  void begin_list(std::string_view name, Type item, std::int64_t count) {
    begin(Type::list, name);
    bytes += static_cast<char>(item);
    number(count);
  }
  void text_tag(std::string_view name, std::string_view value) {
    begin(Type::string, name);
    text(value);
  }
  void end_compounds(std::size_t count) { bytes.append(count, static_cast<char>(Type::end)); }
};

void write_layer(TagWriter& out, const Structure& structure) {
  out.number(std::ssize(structure.cells));
  for (int x = 0; x < structure.size.x; ++x) {
    for (int y = 0; y < structure.size.y; ++y) {
      for (int z = 0; z < structure.size.z; ++z) {
        const Structure::Cell cell = structure.cells[structure.index_of({x, y, z})];
        out.number(cell == Structure::void_cell ? -1 : cell);
      }
    }
  }
}

}  // namespace

std::string mcstructure_bytes(const Structure& structure) {
  TagWriter out;
  out.begin(Type::compound, "");
  out.begin(Type::int32, "format_version");
  out.number(2);
  out.begin_list("size", Type::int32, 3);
  for (int axis = 0; axis < 3; ++axis) out.number(structure.size[axis]);

  out.begin(Type::compound, "structure");
  out.begin_list("block_indices", Type::int32_array, 1);
  write_layer(out, structure);
  out.begin(Type::compound, "palette");
  out.begin(Type::compound, "default");
  out.begin_list("block_palette", Type::compound, std::ssize(structure.palette));
  for (const StoredBlock& block : structure.palette) {
    out.text_tag("name", block.name);
    out.begin(Type::compound, "states");
    for (const auto& [key, value] : block.states) out.text_tag(key, value);
    out.end_compounds(2);
  }
  out.end_compounds(4);
  return std::move(out.bytes);
}

}  // namespace tiptoe::structures
