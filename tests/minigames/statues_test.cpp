#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

TEST(Statues, OnlyAPlayerWhoMovesWhileWatchedIsSentBack) {
  Playtest round("statues");
  round.hold_guard({0.5, 0, 0.5}, 0, "watching");
  round.add_player({0.5, 0, 30.5});
  EXPECT_EQ(round.run_until(EventType::caught, 100), 0);
  round.press({.move_z = -1});
  EXPECT_EQ(round.run_until(EventType::caught), 107);
  EXPECT_EQ(round.player().body.position, round.map.spawn);
}

TEST(Statues, AStillStepDoesNotHideAMoveInTheSameTick) {
  Playtest round("statues");
  round.hold_guard({0.5, 0, 0.5}, 0, "watching");
  round.add_player({0.5, 0, 30.5});
  round.run(1);
  round.seat(0) = {Presence::present, 2, {Input{.move_z = -1}, Input{}}};
  EXPECT_NE(round.run_until(EventType::caught, 20), 0);
}

TEST(Statues, HeWarnsByTurningBeforeHeWatches) {
  Playtest round("statues");
  round.press({.move_x = 0.1}, round.add_player({0.5, 0, 30.5}));
  EXPECT_EQ(round.guard().yaw_deg, 180);
  const int turning = round.run_until_guard_is("turning");
  EXPECT_EQ(round.run_until([&] { return round.player().meter > 0; }), turning + 16);
  EXPECT_EQ(round.guard().yaw_deg, 0);
}

TEST(Statues, TheFirstAcrossWinsEvenByAHair) {
  Playtest round("statues");
  round.hold_guard({0.5, 0, 0.5}, 0, "away");
  round.map.objectives = {{{0.5, 0, 10.5}}};
  for (const double z : {20.52, 20.51}) round.press({.move_z = -1}, round.add_player({0.5, 0, z}));
  EXPECT_EQ(round.run_until(EventType::won), 35);
  EXPECT_EQ(round.state().winner, 1);
}

}  // namespace
}  // namespace tiptoe::test
