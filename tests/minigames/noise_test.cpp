#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

class Noise : public testing::Test {
 protected:
  Noise() { round.hold_guard({0.5, 0, 0.5}, 0, "asleep"); }

  Playtest round{"azrael_sneak"};
};

TEST_F(Noise, ComesWhenTheCentreOfTheFeetStepsOnACreakyBlock) {
  round.fill({22, -1, 20}, {22, -1, 20}, "creaky_planks");
  round.add_player({20.5, 0, 20.5});
  round.press({.move_x = 1});
  EXPECT_EQ(round.run_until(EventType::noise), 7);
  EXPECT_EQ(round.event(EventType::noise)->cause, "creak");
  round.press({});
  round.run(100);
  EXPECT_EQ(round.count(EventType::noise), 1);
}

TEST_F(Noise, ComesOnLandingButNotOnStartingThere) {
  round.fill({20, -1, 20}, {20, -1, 20}, "creaky_planks");
  round.add_player({20.5, 0, 20.5});
  round.press({.jump = true});
  round.run(1);
  round.press({});
  EXPECT_EQ(round.run_until(EventType::noise), 12);
  EXPECT_TRUE(round.player().body.on_ground);
}

TEST_F(Noise, ComesEachSecondOfSprintingButNotOfWalking) {
  round.add_player({-40.5, 0, 20.5});
  round.press({.move_x = 1});
  EXPECT_EQ(round.run_until(EventType::noise, 100), 0);
  round.press({.sprint = true});
  EXPECT_EQ(round.run_until(EventType::noise, 100), 0);
  round.press({.move_x = 1, .sprint = true});
  EXPECT_EQ(round.run_until(EventType::noise), 220);
  EXPECT_EQ(round.run_until(EventType::noise), 240);
}

TEST_F(Noise, IsAtMostOneASecondForEachPlayerAndAllAreCountedTogether) {
  round.fill({-40, -1, 20}, {40, -1, 20}, "creaky_planks");
  for (int player = 0; player < 2; ++player) {
    round.press({.move_x = 1, .sprint = true}, round.add_player({-30.1, 0, 20.5}));
  }
  round.run(80);
  EXPECT_EQ(round.count(EventType::noise), 8);
  EXPECT_EQ(round.guard().noise_count, 8);
}

}  // namespace
}  // namespace tiptoe::test
