#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"
#include "world/changing_world.hpp"
#include "world/ray.hpp"

namespace tiptoe::test {
namespace {

World world_with(Halves halves, BlockPos at) {
  World world = flat_world(16, 8);
  world.set(at, world.define({.name = "cut", .halves = halves}).value());
  return world;
}

TEST(Halves, TurnAsYawDoesAndFlip) {
  constexpr Halves stairs = half::down | half::north;
  EXPECT_EQ(Orientation{1}.applied_to(stairs), half::down | half::east);
  EXPECT_EQ(Orientation{7}.applied_to(stairs), half::down | half::west);
  EXPECT_EQ((Orientation{2, true}.applied_to(stairs)), half::up | half::south);
  EXPECT_EQ(Orientation{1}.applied_to(half::west | half::south), half::north | half::west);
}

TEST(Halves, OnlyTheSolidOneStopsSight) {
  for (const Halves halves : {half::down, half::up}) {
    const World world = world_with(halves, {-3, 0, 0});
    const auto blocker_at = [&](double y) {
      return sight_blocker(world, {2, y, 0.5}, {-8, y, 0.5});
    };
    EXPECT_EQ(blocker_at(halves == half::down ? 0.25 : 0.75), BlockPos(-3, 0, 0));
    EXPECT_EQ(blocker_at(halves == half::down ? 0.75 : 0.25), std::nullopt);
  }
}

TEST(Halves, AnUpperOneLeavesHeadroom) {
  const World world = world_with(half::up, {0, 1, 0});
  EXPECT_TRUE(body_fits(world, {0.6, 1.5}, {0.5, 0, 0.5}));
  EXPECT_FALSE(body_fits(world, {0.6, 1.6}, {0.5, 0, 0.5}));
}

RC_GTEST_PROP(Halves, FarAwayChangeNoMoveAmongWholeBlocksAndSlabs, ()) {
  World plain = flat_world(16, 8);
  World cut = world_with(half::up, {15, 8, 15});
  for (int count = 0; count < 30; ++count) {
    const BlockPos at{any_between(1, 5), any_between(0, 2), any_between(-3, 3)};
    for (World* world : {&plain, &cut}) fill(*world, at, at, count % 2 == 0 ? "slab" : "stone");
  }
  Body among_plain = body_at(plain, {}, {-0.5, 0, 0.5});
  Body among_cut = among_plain;
  for (int step = 0; step < 50; ++step) {
    const Input input{any_between(-2, 9) / 9.0, any_between(-9, 9) / 9.0, any_between(0, 5) == 0};
    move_body(plain, {}, input, 0.05, among_plain);
    move_body(cut, {}, input, 0.05, among_cut);
    RC_ASSERT(among_plain.position == among_cut.position);
  }
}

TEST(ChangingWorld, CopiesOnlyTheSectionThatItChanges) {
  const World map = flat_world();
  ChangingWorld round(map);
  EXPECT_FALSE(round.set({{0, 0, 0}, air_block}));
  EXPECT_EQ(&round.now(), &map);

  EXPECT_TRUE(round.set({{0, -1, 0}, air_block}));
  EXPECT_EQ(round.now().solid_height({0, -1, 0}), 0);
  EXPECT_EQ(map.solid_height({0, -1, 0}), 1);
  EXPECT_NE(round.now().section({0, -1, 0}), map.section({0, -1, 0}));
  EXPECT_EQ(round.now().section({0, -1, 1}), map.section({0, -1, 1}));
}

}  // namespace
}  // namespace tiptoe::test
