// NBT, gzip, and the four structure formats that are built on them.

#include "../kit/structure_files.hpp"
#include "structure_checks.hpp"

namespace tiptoe::fuzz {

std::vector<std::string> seeds() {
  test::Sketch sketch = test::numbered_sketch({3, 2, 2}, 5);
  sketch.palette = {{"minecraft:air"},
                    {"minecraft:oak_slab", {{"type", "top"}, {"waterlogged", "true"}}},
                    {"minecraft:log2", {{"new_log_type", "acacia"}}},
                    {"minecraft:trapdoor", {{"open_bit", "1"}}},
                    {"minecraft:red_tulip"}};
  return {mcstructure_file(sketch),
          mcstructure_file(sketch, 2),
          schem_file(sketch),
          schem_file(sketch, 3),
          test::gzipped(schem_file(sketch)),
          java_structure_file(sketch),
          test::litematic_file({{sketch, {1, 2, 3}, {1, -1, -1}}, {sketch}})};
}

void run(std::string_view input) { import_structure(input, structures::VoxPart::scene); }

}  // namespace tiptoe::fuzz
