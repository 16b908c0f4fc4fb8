// NBT, gzip, and the structure formats that are built on them.

#include "../kit/world_files.hpp"
#include "structure_checks.hpp"

namespace tiptoe::fuzz {

std::vector<std::string> seeds() {
  test::Sketch sketch = test::numbered_sketch({3, 2, 2}, 5);
  sketch.palette = {{"minecraft:air"},
                    {"minecraft:oak_slab", {{"type", "top"}, {"waterlogged", "true"}}},
                    {"minecraft:log2", {{"new_log_type", "acacia"}}},
                    {"minecraft:trapdoor", {{"open_bit", "1"}}},
                    {"minecraft:red_tulip"}};
  const test::NbtWriter& nbt = test::java_nbt;
  const auto java_26_3_file = [&](const std::vector<test::NbtValue>& palette) {
    const auto block = nbt.compound({{"pos", nbt.int32_list({0, 0, 0})}, {"state", nbt.int32(0)}});
    return nbt.file({{"size", nbt.int32_list({1, 1, 1})},
                     {"blocks", nbt.list({block})},
                     {"palette", nbt.list(palette)}});
  };
  return {
      java_26_3_file({nbt.text("minecraft:snow")}),
      java_26_3_file({nbt.compound({{"", nbt.text("minecraft:stone")}}),
                      nbt.compound({{"id", nbt.text("minecraft:oak_slab")},
                                    {"properties", nbt.compound({{"type", nbt.text("top")}})}})}),
      mcstructure_file(sketch),
      mcstructure_file(sketch, 2),
      schem_file(sketch),
      schem_file(sketch, 3),
      test::gzipped(schem_file(sketch)),
      java_structure_file(sketch),
      test::legacy_schematic_file({2, 1, 2}, "\1\x35\x2c\xfd", "\1\6\x09\2",
                                  {{"AddBlocks", nbt.bytes("\1")},
                                   {"SchematicaMapping", nbt.compound({{"a:b", nbt.int16(309)}})}}),
      test::litematic_file({{sketch, {1, 2, 3}, {1, -1, -1}}, {sketch}})};
}

void run(std::string_view input) { import_structure(input, structures::VoxPart::scene); }

}  // namespace tiptoe::fuzz
