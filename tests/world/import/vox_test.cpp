#include <gmock/gmock.h>

#include "tests/kit/vox_writer.hpp"
#include "world/import/read_structure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::structures {
namespace {

namespace vox = test::vox;

// Colour 1 is a corner. From it, colour 2 lies 1 along x, colour 3 lies 2 along y, and colour 4
// lies 3 along z, which is up.
std::string three_arms() {
  return vox::model({2, 3, 4}, {{0, 0, 0, 1}, {1, 0, 0, 2}, {0, 2, 0, 3}, {0, 0, 3, 4}});
}

std::string one_voxel(int color) { return vox::model({1, 1, 1}, {{0, 0, 0, color}}); }

Structure scene_of(const std::string& chunks) { return parse_structure(vox::file(chunks)).value(); }

BlockPos find_color(const Structure& structure, int color) {
  const auto index =
      static_cast<int>(std::ranges::find(structure.cells, color) - structure.cells.begin());
  const BlockPos size = structure.size;
  return {index % size.x, index / (size.x * size.z), index / size.x % size.z};
}

BlockPos way_from_corner(const Structure& structure, int color) {
  return find_color(structure, color) - find_color(structure, 1);
}

TEST(Vox, TheFirstModelKeepsTheFilesOwnAxes) {
  const Structure model =
      parse_structure(vox::file(three_arms() + one_voxel(9)), VoxPart::first_model).value();
  EXPECT_EQ(model.size, BlockPos(2, 3, 4));
  EXPECT_EQ(model.block_at({0, 0, 3})->name, "index:4");
  EXPECT_EQ(model.block_at({1, 1, 1}), nullptr);
}

TEST(Vox, AnAsymmetricModelComesOutUprightAndNotMirrored) {
  const Structure scene = scene_of(three_arms());
  EXPECT_EQ(scene.size, BlockPos(2, 4, 3));
  EXPECT_EQ(way_from_corner(scene, 4), BlockPos(0, 3, 0));
  // Both sets of axes are right-handed: x crossed with -z is up.
  EXPECT_EQ(way_from_corner(scene, 2), BlockPos(1, 0, 0));
  EXPECT_EQ(way_from_corner(scene, 3), BlockPos(0, 0, -2));
}

TEST(Vox, ColourIndicesCountFromOne) {
  std::string colors(1024, '\0');
  colors.replace(0, 8, "\x11\x22\x33\xff\x44\x55\x66\xff");
  const Structure scene = scene_of(three_arms() + vox::chunk("RGBA", colors));
  EXPECT_EQ(translate_palette(scene)[1].type.color, 0x112233);
  EXPECT_EQ(translate_palette(scene)[2].type.color, 0x445566);
}

TEST(Vox, AFileWithNoPaletteHasTheDefaultOne) {
  const std::vector<Translation> palette = translate_palette(scene_of(three_arms()));
  EXPECT_EQ(palette[1].type.color, 0xffffff);
  EXPECT_EQ(palette[2].type.color, 0xffffcc);
  EXPECT_EQ(palette[215].type.color, 0x000033);
  EXPECT_EQ(palette[216].type.color, 0xee0000);
  EXPECT_EQ(palette[255].type.color, 0x111111);
}

TEST(Vox, GlassStopsOnlyMovement) {
  const std::string glass =
      vox::chunk("MATL", vox::numbers({2}) + vox::dictionary({{"_type", "_glass"}}));
  const std::vector<Translation> palette = translate_palette(scene_of(three_arms() + glass));
  EXPECT_TRUE(palette[1].type.stops_sight);
  EXPECT_FALSE(palette[2].type.stops_sight);
  EXPECT_TRUE(palette[2].type.stops_movement);
}

TEST(Vox, ARotationTurnsTheModel) {
  // 17 is a quarter turn about the file's z: its x goes to y, and its y to -x.
  const Structure scene =
      scene_of(three_arms() + vox::transform(0, 1, {{"_r", "17"}}) + vox::shape(1, 0));
  EXPECT_EQ(way_from_corner(scene, 2), BlockPos(0, 0, -1));
  EXPECT_EQ(way_from_corner(scene, 3), BlockPos(-2, 0, 0));
  EXPECT_EQ(way_from_corner(scene, 4), BlockPos(0, 3, 0));
}

TEST(Vox, NestedTransformsApplyFromTheInsideOut) {
  // 40 is a quarter turn about x, after which the arms lie along x, z and -y.
  const Structure scene = scene_of(three_arms() + vox::transform(0, 1, {{"_r", "17"}}) +
                                   vox::transform(1, 2, {{"_r", "40"}}) + vox::shape(2, 0));
  EXPECT_EQ(way_from_corner(scene, 2), BlockPos(0, 0, -1));
  EXPECT_EQ(way_from_corner(scene, 3), BlockPos(0, 2, 0));
  EXPECT_EQ(way_from_corner(scene, 4), BlockPos(3, 0, 0));
}

TEST(Vox, AGroupsTurnCarriesItsMembersRound) {
  const Structure scene =
      scene_of(one_voxel(1) + one_voxel(2) +
               vox::transform(0, 1, {{"_r", "17"}, {"_t", "50 60 70"}}) + vox::group(1, {2, 3}) +
               vox::shape(2, 0) + vox::transform(3, 4, {{"_t", "5 0 -2"}}) + vox::shape(4, 1));
  EXPECT_EQ(way_from_corner(scene, 2), BlockPos(0, -2, -5));
}

TEST(Vox, AModelIsPlacedByItsMiddle) {
  const Structure scene = scene_of(one_voxel(1) + vox::model({4, 5, 6}, {{0, 0, 0, 2}}) +
                                   vox::group(0, {1, 2}) + vox::shape(1, 0) + vox::shape(2, 1));
  EXPECT_EQ(way_from_corner(scene, 2), BlockPos(-2, -3, 2));
}

TEST(Vox, HiddenObjectsAndLayersAreLeftOutAndNoted) {
  const Structure scene =
      scene_of(one_voxel(1) + one_voxel(2) + vox::group(0, {1, 2, 3}) + vox::shape(1, 0) +
               vox::transform(2, 4, {{"_t", "1 0 0"}}, 7) +
               vox::transform(3, 4, {{"_t", "2 0 0"}}, 0, {{"_hidden", "1"}}) + vox::shape(4, 1) +
               vox::chunk("LAYR", vox::numbers({7}) + vox::dictionary({{"_hidden", "1"}})));
  EXPECT_EQ(scene.size, BlockPos(1, 1, 1));
  EXPECT_THAT(scene.notes, testing::ElementsAre("hidden objects: 2 left out"));
}

}  // namespace
}  // namespace tiptoe::structures
