// A Bedrock world: LevelDB's tables, logs and manifest, and the subchunks in them. The first byte
// says which part the rest is. It is wrapped in a valid world, so that checksums stop nothing.

#include "../kit/world_files.hpp"
#include "target.hpp"
#include "world/import/bedrock/bedrock_world.hpp"
#include "world/import/formats/byte_reader.hpp"
#include "world/import/formats/write_mcstructure.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::fuzz {
namespace {

using namespace test;

enum Part : char { table, block, whole_log, batch, manifest, edit, subchunk, part_count };

Files world_round(Part part, const std::string& bytes) {
  static const std::string no_table = table_file({}, 0);
  if (part == table) return world_files(bytes, "");
  if (part == block) return world_files(table_file({bytes}, 0), "");
  if (part == whole_log) return world_files(no_table, bytes);
  if (part == batch) return world_files(no_table, log_file({bytes}));
  if (part == subchunk)
    return world_files(no_table, log_file({write_batch(1, {{subchunk_key({}), bytes}})}));
  Files files = world_files(no_table, "");
  files["db/MANIFEST-000002"] = part == manifest ? bytes : log_file({bytes});
  return files;
}

}  // namespace

std::vector<std::string> seeds() {
  Sketch sketch = numbered_sketch(BlockPos(16), 2);
  sketch.palette = {{"minecraft:air"}, {"minecraft:wool", {{"color", "red"}}}};
  const std::vector<DbWrite> writes{{subchunk_key({-1, 2, 0}), subchunk_full_of("minecraft:stone")},
                                    {subchunk_key({-1, 3, 0})},
                                    {subchunk_key({}, 1), "\10"}};
  const std::string changes = logs_begin_at(6) + table_added(4) + table_removed(4) + table_added(5);
  const auto as = [](Part part, const std::string& bytes) {
    return static_cast<char>(part) + bytes;
  };
  return {as(table, table_file({table_block(1, writes)}, 0)),
          as(table, table_file({table_block(1, writes)}, 2)),
          as(table, table_file({table_block(1, writes)}, 4)),
          as(block, table_block(1, writes)),
          as(whole_log, log_file({write_batch(1, writes), write_batch(9, writes)})),
          as(batch, write_batch(1, writes)),
          as(manifest, log_file({changes})),
          as(edit, changes),
          as(subchunk, subchunk_value(sketch, 1, 1)),
          as(subchunk, subchunk_value(sketch, 3, 8)),
          as(subchunk, subchunk_full_of("minecraft:dirt"))};
}

void run(std::string_view input) {
  if (input.empty()) return;
  const auto part = static_cast<Part>(static_cast<std::uint8_t>(input.front()) % part_count);
  structures::FileTree tree;
  for (const auto& file : world_round(part, std::string(input.substr(1))))
    tree[file.first] = {file.second.size(), [bytes = file.second] { return bytes; }};
  try {
    const structures::BedrockWorld world(tree, "", std::nullopt);
    require(world.name_at(world.bounds().min) || world.bounds().size() != BlockPos(1));
    const BlockPos size = world.bounds().size();
    if (1.0 * size.x * size.y * size.z > 10'000) return;
    const structures::Structure structure = world.to_structure();
    const auto saved = structures::parse_structure(mcstructure_bytes(structure));
    require(saved && saved->cells == structure.cells);
  } catch (const structures::BadFile& refusal) {
    require(*refusal.what() != '\0');
  }
}

}  // namespace tiptoe::fuzz
