#include <gmock/gmock.h>

#include "tests/kit/structure_files.hpp"
#include "world/import/read_structure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::structures {
namespace {

using namespace test;
using testing::ElementsAre;

void expect_same_as(const Sketch& sketch, const std::string& file, Format format) {
  const Result<Structure> structure = parse_structure(file);
  ASSERT_TRUE(structure) << structure.error().message;
  EXPECT_EQ(structure->format, format);
  ASSERT_EQ(structure->size, sketch.size);
  sketch.for_each_cell([&](BlockPos at, int entry) {
    const StoredBlock* block = structure->block_at(at);
    ASSERT_EQ(block ? block->name : "void", entry < 0 ? "void" : sketch.palette[entry].name);
    ASSERT_TRUE(entry < 0 || block->states == sketch.palette[entry].states);
  });
}

Sketch sketch_with_voids() {
  Sketch sketch = numbered_sketch({3, 2, 4}, 24);
  sketch.entry_at = [all = sketch.entry_at](BlockPos at) { return at.x == at.z ? -1 : all(at); };
  return sketch;
}

TEST(Mcstructure, IsLittleEndianWithZRunningFastest) {
  const Sketch sketch = numbered_sketch({3, 4, 5}, 60);
  expect_same_as(sketch, mcstructure_file(sketch), Format::mcstructure);
}

TEST(Mcstructure, MinusOneIsVoidAndIsNotCounted) {
  const Sketch sketch = sketch_with_voids();
  expect_same_as(sketch, mcstructure_file(sketch), Format::mcstructure);
  EXPECT_EQ(parse_structure(mcstructure_file(sketch))->count_by_name().size(), 24 - 6);
}

TEST(Mcstructure, WaterInTheSecondLayerReplacesNothingAndIsNoted) {
  const Sketch sketch{{2, 1, 1},
                      {{"minecraft:oak_stairs", {{"upside_down_bit", "1"}}}, {"minecraft:water"}},
                      [](BlockPos) { return 0; }};
  const std::string file = mcstructure_file(sketch, 1, 1);
  expect_same_as(sketch, file, Format::mcstructure);
  EXPECT_THAT(parse_structure(file)->notes, ElementsAre("water inside other blocks: 2 left out"));
}

TEST(Mcstructure, Version2HasIntArraysAndMayLeaveTheSecondLayerOut) {
  const Sketch sketch = sketch_with_voids();
  expect_same_as(sketch, mcstructure_file(sketch, 2), Format::mcstructure);
  expect_same_as(sketch, mcstructure_file(sketch, 2, 0), Format::mcstructure);
}

TEST(Schem, EveryVersionIsGzippedBigEndianWithXRunningFastest) {
  Sketch sketch = numbered_sketch({3, 4, 5}, 60);
  sketch.palette[7] = {"minecraft:oak_slab", {{"type", "top"}, {"waterlogged", "false"}}};
  for (const int version : {1, 2, 3}) {
    expect_same_as(sketch, gzipped(schem_file(sketch, version)), Format::schem);
  }
}

TEST(Schem, IndicesPassOneByteAfterEntry127) {
  const Sketch sketch = numbered_sketch({7, 8, 9}, 300);
  expect_same_as(sketch, gzipped(schem_file(sketch)), Format::schem);
}

TEST(Schem, NeedNotBeGzipped) {
  const Sketch sketch = numbered_sketch({2, 2, 2}, 8);
  expect_same_as(sketch, schem_file(sketch, 2), Format::schem);
  expect_same_as(sketch, schem_file(sketch, 3), Format::schem);
}

TEST(JavaStructure, WhatTheListLeavesOutIsVoid) {
  const Sketch sketch = sketch_with_voids();
  expect_same_as(sketch, gzipped(java_structure_file(sketch)), Format::nbt);
}

/// Each entry as "name key=value".
std::vector<std::string> palette_of(const Result<Structure>& structure) {
  if (!structure) return {structure.error().message};
  std::vector<std::string> entries;
  for (const StoredBlock& block : structure->palette) {
    std::string& entry = entries.emplace_back(block.name);
    for (const auto& [key, value] : block.states)
      entry.append(" ").append(key).append("=").append(value);
  }
  return entries;
}

Result<Structure> java_structure_with(const std::vector<NbtValue>& palette) {
  return parse_structure(java_nbt.file({{"size", java_nbt.int32_list({1, 1, 1})},
                                        {"blocks", java_nbt.list({})},
                                        {"palette", java_nbt.list(palette)}}));
}

TEST(JavaStructure, APaletteMayHoldNamesIdsOrBareNames) {
  for (const std::string file : {"java-before-26.3.nbt", "java-26.3-ids.nbt"}) {
    EXPECT_THAT(palette_of(read_structure("tests/structures/" + file)),
                ElementsAre("minecraft:stone", "minecraft:oak_slab type=top"));
  }
  EXPECT_THAT(palette_of(read_structure("tests/structures/java-26.3-bare-names.nbt")),
              ElementsAre("minecraft:stone"));
}

TEST(JavaStructure, ABareNameAmongCompoundsIsWrapped) {
  const NbtWriter& nbt = java_nbt;
  EXPECT_THAT(palette_of(java_structure_with(
                  {nbt.compound({{"", nbt.text("minecraft:snow")}}),
                   nbt.compound({{"id", nbt.text("minecraft:snow")},
                                 {"properties", nbt.compound({{"layers", nbt.text("3")}})}})})),
              ElementsAre("minecraft:snow layers=1", "minecraft:snow layers=3"));
}

TEST(JavaBlocks, ABareSnowIsOneLayerUnlessItsFormatIsOlderThanThatName) {
  const auto is_layer = [](const Result<Structure>& structure) {
    return translate_palette(structure.value()).at(0).kind == Translation::Kind::air;
  };
  const Sketch snow{{1, 1, 1}, {{"minecraft:snow"}}, [](BlockPos) { return 0; }};
  EXPECT_TRUE(is_layer(java_structure_with({java_nbt.text("minecraft:snow")})));
  EXPECT_TRUE(is_layer(parse_structure(schem_file(snow, 2))));
  EXPECT_FALSE(is_layer(parse_structure(schem_file(snow, 1))));
  EXPECT_FALSE(is_layer(parse_structure(java_structure_file(snow))));
}

TEST(Schem, WithNoVersionIsOfVersion1) {
  EXPECT_THAT(palette_of(read_structure("tests/structures/no-version.schem")),
              ElementsAre("minecraft:stone"));
}

TEST(Litematic, ValuesOfEveryWidthSpanTwoLongs) {
  for (const int entries : {1, 4, 5, 17, 33, 65, 129, 257}) {
    const Sketch sketch = numbered_sketch({7, 8, 9}, entries);
    expect_same_as(sketch, gzipped(litematic_file({{sketch}})), Format::litematic);
  }
}

TEST(Litematic, ANegativeSizeRunsBackFromThePositionAndMirrorsNothing) {
  const Sketch left = numbered_sketch({3, 2, 2}, 12);
  const Sketch right{{1, 1, 1}, {{"minecraft:gold_block"}}, [](BlockPos) { return 0; }};
  // The first region covers x from -2 to 0 and y from 4 to 5.
  const std::string file = litematic_file({{left, {0, 5, 0}, {-1, -1, 1}}, {right, {2, 4, 1}}});

  Sketch both{{5, 2, 2}, left.palette, [&](BlockPos at) {
                if (at == BlockPos(4, 0, 1)) return 12;
                return at.x < 3 ? left.entry_at(at) : -1;
              }};
  both.palette.push_back(right.palette[0]);
  expect_same_as(both, file, Format::litematic);
}

TEST(Litematic, TheAirOfOneRegionDoesNotCutIntoAnother) {
  const Sketch stone{{1, 1, 1}, {{"minecraft:stone"}}, [](BlockPos) { return 0; }};
  const Sketch air{{1, 1, 1}, {{"minecraft:air"}}, [](BlockPos) { return 0; }};
  expect_same_as(stone, litematic_file({{stone}, {air}}), Format::litematic);
}

}  // namespace
}  // namespace tiptoe::structures
