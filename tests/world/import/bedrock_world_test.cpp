#include <gmock/gmock.h>

#include "tests/kit/temp_folder.hpp"
#include "tests/kit/world_files.hpp"
#include "world/import/formats/write_mcstructure.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::structures {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Files world_with(const std::vector<DbWrite>& writes) {
  return world_files(table_file({table_block(1, writes)}), "");
}

Result<Structure> read_world(const Files& files, const std::optional<BlockBox>& box = {}) {
  return parse_structure(zip_file(files), VoxPart::scene, {.box = box});
}

std::string refusal_of_world(const Files& files, const std::optional<BlockBox>& box = {}) {
  const Result<Structure> world = read_world(files, box);
  return world ? "accepted" : world.error().message;
}

DbWrite full_at(BlockPos place, const std::string& name) {
  return {subchunk_key(place), subchunk_full_of(name)};
}

TEST(BedrockWorld, EveryWidthOfIndexAndEachVersionKeepsItsAxes) {
  for (const auto& [bits, version] :
       {std::pair{1, 1}, {2, 8}, {3, 9}, {4, 9}, {5, 8}, {6, 9}, {8, 9}, {16, 9}}) {
    Sketch sketch = numbered_sketch(BlockPos(16), std::min(1 << bits, 61));
    sketch.entry_at = [&](BlockPos at) {
      return (at.x + at.y / 2 + at.z / 3) % static_cast<int>(sketch.palette.size());
    };
    const Structure read =
        read_world(world_with({{subchunk_key({-3, -4, 2}), subchunk_value(sketch, bits, version)}}))
            .value();
    ASSERT_EQ(read.size, BlockPos(16));
    int wrong = 0;
    sketch.for_each_cell([&](BlockPos at, int entry) {
      wrong += read.block_at(at)->name == sketch.palette[entry].name ? 0 : 1;
    });
    EXPECT_EQ(wrong, 0) << bits;
  }
}

TEST(BedrockWorld, TheNewestWriteStandsAndOnlyLiveFilesCount) {
  const std::string long_value(70'000, 'x');
  Files files = world_files(
      table_file(
          {table_block(10, {full_at({0, 0, 0}, "replaced"), full_at({1, 0, 0}, "deleted")}),
           table_block(90, {full_at({0, 0, 1}, "newer_in_a_table"), {subchunk_key({0, 1, 0})}})},
          2),
      log_file(
          {write_batch(20, {{"~local_player", long_value}, full_at({0, 0, 0}, "from_the_log")}),
           write_batch(30, {{subchunk_key({1, 0, 0})},
                            full_at({0, 0, 1}, "older"),
                            full_at({0, 1, 0}, "deleted"),
                            {subchunk_key({2, 0, 0}, 1), subchunk_full_of("in_the_nether")}})}));
  files["db/000003.ldb"] = table_file({table_block(1, {full_at({3, 0, 0}, "left_over")})}, 0);
  files["db/000004.log"] = log_file({write_batch(2, {full_at({4, 0, 0}, "left_over")})});
  files["db/MANIFEST-000002"] = log_file(
      {logs_begin_at(4) + table_added(3), logs_begin_at(6) + table_removed(3) + table_added(5)});
  EXPECT_THAT(read_world(files).value().count_by_name(),
              ElementsAre(Pair("from_the_log", 4096), Pair("newer_in_a_table", 4096)));
}

TEST(BedrockWorld, ABoxIsCutAndTrimmedToWhatIsNotAir) {
  const Files files =
      world_with({full_at({-1, -1, 0}, "west"), full_at({0, -1, 0}, "east"),
                  full_at({0, 0, 0}, "minecraft:air"), full_at({9000, 0, 0}, "far")});
  const Structure part = read_world(files, BlockBox{{-2, -3, 5}, {0, 300, 6}}).value();
  EXPECT_EQ(part.size, BlockPos(3, 3, 2));
  EXPECT_THAT(part.count_by_name(), ElementsAre(Pair("east", 6), Pair("west", 12)));
  EXPECT_EQ(part.block_at({2, 0, 0})->name, "east");

  EXPECT_THAT(refusal_of_world(files),
              HasSubstr("choose a part of -16,-16,0 to 144015,15,15 with --box"));
  EXPECT_THAT(refusal_of_world(files, BlockBox{{0, 0, 0}, {5, 5, 5}}),
              HasSubstr("no blocks from 0,0,0 to 5,5,5"));
}

TEST(BedrockWorld, IsReadFromAFolderOrOneInsideAnArchiveAndCanBeSaved) {
  Sketch sketch = numbered_sketch(BlockPos(16), 3);
  sketch.palette[1].states = {{"color", "red"}};
  const TempFolder folder;
  Files wrapped;
  for (const auto& [name, bytes] : world_with({{subchunk_key({}), subchunk_value(sketch, 2)}})) {
    folder.write(name, bytes);
    wrapped["My World/" + name] = bytes;
  }
  const Structure world = read_structure(folder.path()).value();
  EXPECT_EQ(read_world(wrapped).value().cells, world.cells);
  const Structure saved = parse_structure(mcstructure_bytes(world)).value();
  EXPECT_EQ(saved.cells, world.cells);
  EXPECT_EQ(saved.block_at({1, 0, 0})->state("color"), "red");
}

TEST(BedrockWorld, NotesWhatItLeavesOut) {
  std::string log = log_file({write_batch(5, {full_at({0, 0, 0}, "half_written")})});
  log.pop_back();
  const DbWrite numbered{subchunk_key({1, 0, 0}), std::string(6145, '\0')};
  const Structure world =
      read_world(
          world_files(table_file({table_block(1, {full_at({0, 0, 0}, "kept"), numbered})}), log))
          .value();
  EXPECT_THAT(world.count_by_name(), ElementsAre(Pair("kept", 4096)));
  EXPECT_THAT(world.notes,
              ElementsAre(HasSubstr("000006.log is cut off"), HasSubstr("1.2.13: 1 left out")));
}

TEST(BedrockWorld, DamageIsRefusedByFileAndCause) {
  const Files whole = world_with({full_at({0, 0, 0}, "stone")});
  const auto refusal_with = [&](const std::string& name, const std::optional<std::string>& bytes) {
    Files files = whole;
    files.erase(name);
    if (bytes) files[name] = *bytes;
    return refusal_of_world(files);
  };
  const std::string table = whole.at("db/000005.ldb");
  std::string log = log_file({write_batch(5, {{"key"}})});
  log.back() ^= 1;
  EXPECT_EQ(refusal_with("db/000005.ldb", {}), "db/000005.ldb is missing");
  EXPECT_THAT(refusal_with("db/000005.ldb", table.substr(0, 90)),
              HasSubstr("000005.ldb: it is cut off"));
  EXPECT_THAT(refusal_with("db/000005.ldb", "x" + table.substr(1)), HasSubstr("checksum"));
  EXPECT_THAT(refusal_with("db/000005.ldb", table_file({}, 1)), HasSubstr("packed by method 1"));
  EXPECT_THAT(refusal_with("db/000006.log", log), HasSubstr("000006.log: it is damaged"));
  EXPECT_THAT(refusal_with("db/CURRENT", "../../secret\n"), HasSubstr("names no manifest"));
  EXPECT_THAT(refusal_with("db/CURRENT", {}), HasSubstr("CURRENT is missing"));
  EXPECT_THAT(refusal_with("db/CURRENT", little(0, 4) + little(0x9bcfb9fc, 4)),
              HasSubstr("Marketplace"));
  EXPECT_THAT(refusal_with("db/MANIFEST-000002", "abc"),
              HasSubstr("MANIFEST-000002: it is cut off"));
  EXPECT_THAT(parse_structure(zip_file(whole, {.stated_size = 1 << 30})).error().message,
              HasSubstr("limit"));
}

TEST(BedrockWorld, ABadSubchunkIsRefusedByItsPlace) {
  Sketch sketch = numbered_sketch(BlockPos(16), 4);
  sketch.palette.pop_back();
  EXPECT_EQ(refusal_of_world(world_with({{subchunk_key({1, 0, 0}), subchunk_value(sketch, 2)}})),
            "the subchunk from 16,0,0 to 31,15,15: a block uses entry 3 of a palette of 3");
  EXPECT_THAT(refusal_of_world(world_with({{subchunk_key({}), "\12"}})), HasSubstr("version 10"));
}

}  // namespace
}  // namespace tiptoe::structures
