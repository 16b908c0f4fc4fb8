#include "minigames/stealth/judge_sight.hpp"

#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

class Sight : public testing::Test {
 protected:
  SightVerdict judge(Vec3 player, double gaze_deg = 0, double chest_height = 1) const {
    return judge_sight(world, settings, guard, gaze_deg, guard + player, chest_height);
  }

  World world = flat_world(128);
  SightSettings settings;
  Vec3 guard{0.5, 0, 0.5};
};

TEST_F(Sight, CloseRangeIgnoresGazeAndCoverAndIsMeasuredIn3D) {
  fill(world, {-5, 0, -5}, {5, 9, -5}, "stone");
  settings.mode = SightMode::falloff;
  EXPECT_EQ(judge({0, 0, -9.99}).rule, SightRule::close_range);
  EXPECT_EQ(judge({0, 0, -9.99}).weight, 1);
  EXPECT_FALSE(judge({0, 0, -10}).seen());
  EXPECT_FALSE(judge({0, 7, -8}).seen());
}

TEST_F(Sight, TheConeIsASectorWithItsEdges) {
  EXPECT_TRUE(judge({0, 0, 100}).seen());
  EXPECT_TRUE(judge({0, 25, 100}).seen());
  EXPECT_EQ(judge({0, 0, 100.01}).rule, SightRule::out_of_range);
  EXPECT_EQ(judge(direction_of(30) * 101.0).rule, SightRule::out_of_range);
  EXPECT_TRUE(judge(direction_of(37.5) * 50.0).seen());
  EXPECT_TRUE(judge(direction_of(-37.5) * 50.0).seen());
  EXPECT_EQ(judge(direction_of(37.51) * 50.0).rule, SightRule::outside_cone);
}

TEST_F(Sight, TheConeSpansTheSeam) { EXPECT_TRUE(judge(direction_of(-179) * 50.0, 179).seen()); }

TEST_F(Sight, OneBlockHidesAndIsNamed) {
  fill(world, {0, 2, 15}, {0, 2, 15}, "tall_bush");
  EXPECT_EQ(judge({0, 0, 30}).rule, SightRule::blocked);
  EXPECT_EQ(judge({0, 0, 30}).blocker, BlockPos(0, 2, 15));
  fill(world, {0, 2, 15}, {0, 2, 15}, "glass");
  EXPECT_TRUE(judge({0, 0, 30}).seen());
}

TEST_F(Sight, AnUnloadedChunkIsOpaque) {
  world.unload({0, 1});
  EXPECT_EQ(judge({0, 0, 40}).rule, SightRule::blocked);
}

TEST_F(Sight, FalloffWeighsOffsetAndDistance) {
  settings.mode = SightMode::falloff;
  EXPECT_NEAR(judge({0, 0, 21}).weight, 0.79, 1e-12);
  EXPECT_NEAR(judge(direction_of(18.75) * 50.0).weight, 0.25, 1e-12);
}

TEST_F(Sight, TheDarkShortensItAndALanternGivesItBack) {
  settings.night = {.dark_range = 20, .lantern_radius = 5, .lanterns = {guard + Vec3{0, 2, 60}}};
  EXPECT_TRUE(judge({0, 0, 20}).seen());
  EXPECT_EQ(judge({0, 0, 20.01}).rule, SightRule::out_of_range);
  EXPECT_TRUE(judge({3, 0, 64}).seen()) << "the edge is lit, whatever the lantern's height";
  EXPECT_EQ(judge({3, 0, 64.01}).rule, SightRule::out_of_range);
}

TEST_F(Sight, ALanternLeavesTheConeTheCoverAndTheRangeAsTheyAre) {
  settings.night = {.dark_range = 5, .lantern_radius = 5, .lanterns = {guard + Vec3{0, 0, 98}}};
  EXPECT_EQ(judge({0, 0, -9}).rule, SightRule::close_range);
  EXPECT_EQ(judge({0, 0, 98}, 90).rule, SightRule::outside_cone);
  EXPECT_EQ(judge({0, 0, 101}).rule, SightRule::out_of_range);
  fill(world, {0, 0, 96}, {0, 3, 96}, "stone");
  EXPECT_EQ(judge({0, 0, 98}).rule, SightRule::blocked);
}

TEST(SightInARound, ALowLogHidesOnlyACrouchingPlayer) {
  Playtest round("azrael_sneak");
  round.fill({-3, 0, 29}, {3, 0, 29}, "log");
  round.hold_guard({0.5, 0, 0.5}, 0, "awake");
  round.add_player({0.5, 0, 30.5});
  round.run(1);
  EXPECT_TRUE(round.player().sight.seen());
  round.press({.crouch = true});
  round.run(1);
  EXPECT_FALSE(round.player().sight.seen());
  round.seat(0) = {Presence::present, 2, {Input{.move_x = 1}, Input{.crouch = true}}};
  round.run(1);
  EXPECT_TRUE(round.player().sight.seen()) << "a crouch hid the upright step before it";
}

TEST(SightInARound, TheLargestWeightOfSeveralGuardsCounts) {
  Playtest round("azrael_sneak");
  round.set("sight.mode", std::string("falloff"));
  for (const double z : {-20.0, 10.0, 0.0}) round.hold_guard({0, 0, z}, 0, "awake");
  round.add_player({0, 0, 30});
  round.run(1);
  EXPECT_EQ(round.player().seen_by, 1);
  EXPECT_NEAR(round.player().meter, 0.8 / 60, 1e-9);
}

}  // namespace
}  // namespace tiptoe::test
