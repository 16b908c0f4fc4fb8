#include <benchmark/benchmark.h>

#include "../../tests/kit/structure_files.hpp"
#include "../../tests/kit/vox_writer.hpp"
#include "world/import/placement.hpp"
#include "world/import/read_structure.hpp"
#include "world/world.hpp"

namespace tiptoe::structures {
namespace {

constexpr BlockPos million_blocks{100, 100, 100};

// No air and 200 kinds of block in no order: harder than any building.
int scrambled_entry(BlockPos at) {
  const std::uint64_t index = (at.x * 100 + at.y) * 100 + at.z;
  return static_cast<int>(((index * index * 0x9e3779b97f4a7c15) >> 40) % 200);
}

std::string million_block_file(Format format) {
  test::Sketch sketch = test::numbered_sketch(million_blocks, 200);
  sketch.entry_at = scrambled_entry;
  if (format == Format::mcstructure) return mcstructure_file(sketch);
  if (format == Format::schem) return test::gzipped(schem_file(sketch));
  if (format == Format::nbt) return test::gzipped(java_structure_file(sketch));
  if (format == Format::litematic) return test::gzipped(test::litematic_file({{sketch}}));
  std::vector<test::vox::Voxel> voxels;
  sketch.for_each_cell(
      [&](BlockPos at, int entry) { voxels.push_back({at.x, at.y, at.z, entry + 1}); });
  return test::vox::file(test::vox::model(million_blocks, voxels));
}

/// From a file's bytes to a World.
void import_a_million_blocks(benchmark::State& state, Format format) {
  const std::string file = million_block_file(format);
  for ([[maybe_unused]] const auto iteration : state) {
    const Structure structure = parse_structure(file).value();
    BlockRegistry registry;
    const BlockChoices blocks =
        define_blocks(structure, translate_palette(structure), registry).value();
    World world(registry, {{}, structure.size - 1});
    for_each_block(structure, blocks,
                   [&](BlockPos at, BlockId block, int /*entry*/) { world.set(at, block); });
    benchmark::DoNotOptimize(world);
  }
}

BENCHMARK_CAPTURE(import_a_million_blocks, mcstructure, Format::mcstructure)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(import_a_million_blocks, schem, Format::schem)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(import_a_million_blocks, nbt, Format::nbt)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(import_a_million_blocks, litematic, Format::litematic)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(import_a_million_blocks, vox, Format::vox)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tiptoe::structures
