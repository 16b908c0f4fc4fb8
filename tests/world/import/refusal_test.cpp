#include <gmock/gmock.h>

#include "tests/kit/structure_files.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/kit/vox_writer.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::structures {
namespace {

using namespace test;
using testing::HasSubstr;

std::string refusal_of(const std::string& bytes) {
  const Result<Structure> structure = parse_structure(bytes);
  return structure ? "accepted" : structure.error().message;
}

std::string java_structure_of_size(const std::vector<std::int64_t>& size) {
  return java_nbt.file({{"size", java_nbt.int32_list(size)},
                        {"blocks", java_nbt.list({})},
                        {"palette", java_nbt.list({})}});
}

TEST(StructureRefusal, AFileCutOffAnywhereSaysSo) {
  const Sketch sketch = numbered_sketch({2, 2, 2}, 3);
  for (const std::string& file :
       {mcstructure_file(sketch), schem_file(sketch), gzipped(schem_file(sketch, 3)),
        java_structure_file(sketch), litematic_file({{sketch}}),
        vox::file(vox::model({1, 1, 1}, {{0, 0, 0, 1}}))}) {
    ASSERT_EQ(refusal_of(file), "accepted");
    for (std::size_t length = 4; length < file.size(); ++length) {
      ASSERT_THAT(refusal_of(file.substr(0, length)), HasSubstr("cut off")) << length;
    }
  }
}

TEST(StructureRefusal, AnotherKindOfFileIsNamedWherePossible) {
  EXPECT_EQ(refusal_of(""), "the file is empty");
  EXPECT_THAT(refusal_of("\n\nSome text"), HasSubstr("not a structure; expected a .mcstructure"));
  EXPECT_THAT(refusal_of(gzipped("Some text")), HasSubstr("not a structure"));
  EXPECT_THAT(refusal_of("PK\3\4"), HasSubstr("zip archive"));
  EXPECT_THAT(refusal_of(java_nbt.file({{"Data", java_nbt.int8(1)}})), HasSubstr("no structure"));
  EXPECT_THAT(refusal_of(java_nbt.file({{"Materials", java_nbt.text("Pocket")}})),
              HasSubstr("MCEdit"));
}

TEST(StructureRefusal, DamagedGzipDataFailsItsChecksum) {
  std::string file = gzipped(schem_file(numbered_sketch({2, 2, 2}, 3)));
  file[file.size() - 6] ^= 1;
  EXPECT_THAT(refusal_of(file), HasSubstr("gzip data is damaged"));
}

TEST(StructureRefusal, ANewerVersion) {
  const Sketch sketch = numbered_sketch({1, 1, 1}, 1);
  EXPECT_THAT(refusal_of(mcstructure_file(sketch, 3)), HasSubstr("only versions 1 to 2"));
  EXPECT_THAT(refusal_of(schem_file(sketch, 4)), HasSubstr("only versions 1 to 3"));
}

TEST(StructureRefusal, ASizeOutsideTheLimits) {
  EXPECT_EQ(refusal_of(java_structure_of_size({2048, 512, 1})), "accepted");
  EXPECT_EQ(refusal_of(java_structure_of_size({2049, 1, 1})),
            "its size is 2049 x 1 x 1, and the limit is 2048 x 512 x 2048");
  EXPECT_THAT(refusal_of(java_structure_of_size({1, 513, 1})), HasSubstr("the limit is 2048 x"));
  EXPECT_THAT(refusal_of(java_structure_of_size({2048, 9, 2048})), HasSubstr("33554432 blocks"));
  EXPECT_THAT(refusal_of(java_structure_of_size({-1, -1, 1})), HasSubstr("at least 1"));
  EXPECT_THAT(refusal_of(java_structure_of_size({1, 1})), HasSubstr("\"size\" should hold more"));
}

TEST(StructureRefusal, RegionsFarApart) {
  const Sketch sketch = numbered_sketch({1, 1, 1}, 1);
  EXPECT_THAT(
      refusal_of(litematic_file({{sketch, {INT32_MIN, 0, 0}}, {sketch, {INT32_MAX, 0, 0}}})),
      HasSubstr("its size is 4294967296 x 1 x 1"));
}

TEST(StructureRefusal, ASmallFileThatUnpacksToTooMuch) {
  EXPECT_EQ(refusal_of(gzipped(std::string(limits::file_bytes + 1, '\0'))),
            "it unpacks to more than the limit of 128 MiB");
}

TEST(StructureRefusal, NestingThatIsTooDeep) {
  NbtValue nest = java_nbt.list({});
  for (int depth = 1; depth <= limits::nesting; ++depth) nest = java_nbt.list({nest});
  EXPECT_EQ(refusal_of(java_nbt.file({{"nest", nest}})), "its NBT is nested more than 64 deep");
}

TEST(StructureRefusal, AnEndlessListOfNothing) {
  const NbtValue list{9, std::string("\0\x7f\xff\xff\xff", 5)};
  EXPECT_THAT(refusal_of(java_nbt.file({{"blocks", list}})), HasSubstr("items of no type"));
}

TEST(StructureRefusal, ABlockThatThePaletteLacks) {
  Sketch sketch = numbered_sketch({1, 1, 1}, 3);
  sketch.entry_at = [](BlockPos) { return 3; };
  for (const std::string& file : {mcstructure_file(sketch), schem_file(sketch),
                                  java_structure_file(sketch), litematic_file({{sketch}})}) {
    EXPECT_THAT(refusal_of(file), HasSubstr("a block uses entry 3"));
  }
}

TEST(StructureRefusal, AMissingOrMistypedTagIsNamed) {
  EXPECT_EQ(refusal_of(java_nbt.file({{"blocks", java_nbt.list({})}})),
            "the tag \"size\" is missing");
  EXPECT_EQ(
      refusal_of(java_nbt.file({{"Width", java_nbt.int16(1)}, {"Version", java_nbt.text("")}})),
      "the tag \"Version\" should hold a whole number");
}

TEST(StructureRefusal, AVoxSceneThatCannotBeBuilt) {
  const auto refusal_of_scene = [](const std::string& nodes) {
    return refusal_of(vox::file(vox::model({1, 1, 1}, {{0, 0, 0, 1}}) + nodes));
  };
  EXPECT_THAT(refusal_of_scene(vox::transform(0, 0)), HasSubstr("holds itself"));
  EXPECT_THAT(refusal_of_scene(vox::transform(0, 5)), HasSubstr("no node 5"));
  EXPECT_THAT(refusal_of_scene(vox::shape(0, 1)), HasSubstr("uses model 1"));
  EXPECT_THAT(refusal_of_scene(vox::transform(0, 1, {{"_r", "5"}})), HasSubstr("its rotation"));
  EXPECT_THAT(refusal_of_scene(vox::group(0, {})), HasSubstr("no visible voxel"));

  std::string doubling = vox::shape(40, 0);
  for (int id = 0; id < 40; ++id) doubling += vox::group(id, {id + 1, id + 1});
  EXPECT_THAT(refusal_of_scene(doubling), HasSubstr("limit of 100000 nodes"));
}

TEST(StructureRefusal, AVoxelOutsideItsModel) {
  EXPECT_THAT(refusal_of(vox::file(vox::model({1, 1, 1}, {{0, 1, 0, 1}}))), HasSubstr("outside"));
}

TEST(StructureRefusal, NamesTheFile) {
  const TempFolder folder;
  const auto message_for = [](const auto& path) { return read_structure(path).error().message; };
  const std::filesystem::path file = folder.write("house.schem", "");
  EXPECT_EQ(message_for(file), file.string() + ": the file is empty");
  EXPECT_THAT(message_for(folder.path() / "none.vox"),
              HasSubstr("none.vox: cannot be read: No such"));
  EXPECT_THAT(message_for(folder.path()), HasSubstr(": house.schem: the file is empty"));
  std::filesystem::resize_file(file, limits::file_bytes + 1);
  EXPECT_THAT(message_for(file), HasSubstr("the limit is 128 MiB"));
}

TEST(StructureText, ControlCharactersInANameNeverReachATerminal) {
  Sketch sketch = numbered_sketch({1, 1, 1}, 1);
  sketch.palette[0].name = "a\x1b[2J\xff";
  EXPECT_EQ(parse_structure(mcstructure_file(sketch))->palette[0].name, "a?[2J?");
}

}  // namespace
}  // namespace tiptoe::structures
