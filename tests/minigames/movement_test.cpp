#include "minigames/movement.hpp"

#include "minigames/navigation/movers.hpp"
#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

Body after_steps(const World& world, Vec3 start, Input input, int steps, int tick_rate = 20) {
  Body body = body_at(world, {}, start);
  for (int step = 0; step < steps; ++step) move_body(world, {}, input, 1.0 / tick_rate, body);
  return body;
}

TEST(Movement, EachGaitHasItsSpeedAtAnyTickRate) {
  const World world = flat_world();
  for (const int rate : {20, 60}) {
    const auto one_second = [&](Input input) {
      return flat_distance({}, after_steps(world, {}, input, rate, rate).position);
    };
    EXPECT_NEAR(one_second({.move_x = 1}), 4.317, 1e-9);
    EXPECT_NEAR(one_second({.move_x = 1, .sprint = true}), 5.612, 1e-9);
    EXPECT_NEAR(one_second({.move_x = 1, .sprint = true, .crouch = true}), 1.3, 1e-9);
    EXPECT_NEAR(one_second({.move_x = 0.5}), 4.317 / 2, 1e-9);
    EXPECT_NEAR(one_second({.move_x = 1, .move_z = -1}), 4.317, 1e-9);
    EXPECT_NEAR(one_second({.move_x = 1000}), 4.317, 1e-9);
  }
}

TEST(Movement, SteeringToWhereOneStandsIsNoMove) {
  const Input input = steer({3, 0, 4}, {3, 1, 4}, 0);
  EXPECT_EQ(input.move_x, 0);
  EXPECT_EQ(input.move_z, 0);
}

TEST(Movement, ALongFallEndsOnAThinFloor) {
  World world({}, {{-8, -50, -8}, {7, 220, 7}});
  fill(world, {-8, -1, -8}, {7, -1, 7}, "stone");
  const Body body = after_steps(world, {0.5, 200, 0.5}, {}, 200);
  EXPECT_EQ(body.position, Vec3(0.5, 0, 0.5));
  EXPECT_TRUE(body.on_ground);
}

TEST(Movement, AWallHoldsAndIsSlidAlongWhereverItIs) {
  for (const int face : {2, 32, 512, -2, -32, -512}) {
    const int side = face > 0 ? 1 : -1;
    World world({}, {{face - 16, -1, -64}, {face + 16, 8, 64}});
    fill(world, {face - 16, -1, -64}, {face + 16, -1, 64}, "stone");
    const int wall = side > 0 ? face : face - 1;
    fill(world, {wall, 0, -64}, {wall, 3, 64}, "glass");
    const Body body =
        after_steps(world, {face - side, 0, -20}, {.move_x = 0.6 * side, .move_z = 0.8}, 200);
    EXPECT_NEAR(body.position.x, face - side * 0.3, 1e-9);
    EXPECT_NEAR(body.position.z, -20 + 0.8 * 43.17, 1e-9);
  }
}

TEST(Movement, TheBoundsAreAWall) {
  EXPECT_NEAR(after_steps(flat_world(5), {}, {.move_z = -1}, 100).position.z, -4.7, 1e-9);
}

TEST(Movement, AJumpReachesItsHeight) {
  const World world = flat_world();
  double highest = 0;
  for (int steps = 1; steps < 12; ++steps) {
    highest = std::max(highest, after_steps(world, {}, {.jump = true}, steps).position.y);
  }
  EXPECT_NEAR(highest, 1.25, 0.01);
}

TEST(Movement, ASlabIsSteppedUpABlockJumpedAndTwoAreAWall) {
  World world = flat_world();
  fill(world, {2, 0, 0}, {30, 0, 0}, "slab");
  fill(world, {2, 0, 4}, {30, 0, 4}, "stone");
  fill(world, {2, 0, 8}, {30, 1, 8}, "stone");
  EXPECT_EQ(after_steps(world, {0.5, 0, 0.5}, {.move_x = 1}, 20).position.y, 0.5);
  EXPECT_NEAR(after_steps(world, {0.5, 0, 4.5}, {.move_x = 1}, 40).position.x, 1.7, 1e-9);
  EXPECT_GT(after_steps(world, {0.5, 0, 4.5}, {.move_x = 1, .jump = true}, 40).position.x, 4);
  EXPECT_NEAR(after_steps(world, {0.5, 0, 8.5}, {.move_x = 1, .jump = true}, 40).position.x, 1.7,
              1e-9);
}

RC_GTEST_PROP(Movement, NeverEndsInsideABlock, ()) {
  World world = flat_world(6, 6);
  for (int block = 0; block < 60; ++block) {
    const BlockPos at{any_between(-6, 5), any_between(0, 3), any_between(-6, 5)};
    if (at.x != 0 || at.z != 0) fill(world, at, at, block % 3 == 0 ? "slab" : "stone");
  }
  Body body = body_at(world, {}, {0.5, 0, 0.5});
  for (int turn = 0; turn < 20; ++turn) {
    const Input input{any_between(-4, 4) / 4.0, any_between(-4, 4) / 4.0, any_between(0, 1) == 1,
                      any_between(0, 1) == 1};
    for (int step = 0; step < 8; ++step) {
      move_body(world, {}, input, 0.05, body);
      RC_ASSERT(body_fits(world, PlayerSettings{}.size(), body.position));
    }
  }
}

}  // namespace
}  // namespace tiptoe::test
