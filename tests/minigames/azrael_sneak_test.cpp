#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

class AzraelSneak : public testing::Test {
 protected:
  AzraelSneak() {
    round.map.objectives = {{{0.5, 0, 30.5}}, {{3.5, 0, 30.5}}};
    round.hold_guard({0.5, 0, 0.5}, 0, "asleep");
  }
  void wake_him() { round.setup.guards[0].state = "awake"; }

  Playtest round{"azrael_sneak"};
};

TEST_F(AzraelSneak, AFullMeterSendsThePlayerBackWithAMomentOfShelter) {
  wake_him();
  round.map.spawn = {0.5, 0, 50.5};
  round.add_player({0.5, 0, 20.5});
  EXPECT_EQ(round.run_until(EventType::caught), 60);
  EXPECT_EQ(round.event(EventType::caught)->position, Vec3(0.5, 0, 20.5));
  EXPECT_EQ(round.event(EventType::caught)->sight.rule, SightRule::in_view);
  EXPECT_EQ(round.player().body.position, round.map.spawn);
  EXPECT_EQ(round.player().meter, 0);
  EXPECT_EQ(round.player().teleports, 1);
  EXPECT_EQ(round.run_until([&] { return round.player().sight.seen(); }), 101);
}

TEST_F(AzraelSneak, EachPlayerHasAMeterOfTheirOwn) {
  wake_him();
  round.add_player({0.5, 0, 20.5});
  round.add_player({0.5, 0, -20.5});
  round.run(30);
  EXPECT_EQ(round.player(0).meter, 0.5);
  EXPECT_EQ(round.player(1).meter, 0);
}

TEST_F(AzraelSneak, ACatchNamesWhoseNoiseTurnedHisHead) {
  round.setup.guards = {{.yaw_deg = 180}};
  round.set("guard.noises_to_rouse", std::int64_t{1});
  round.fill({-1, -1, 40}, {-1, -1, 40}, "creaky_planks");
  round.add_player({0.5, 0, 20.5});
  const int clumsy = round.add_player({0.1, 0, 40.5});
  round.press({.move_x = -1}, clumsy);
  round.run(1);
  round.press({}, clumsy);
  ASSERT_GT(round.run_until(EventType::caught), 0);
  EXPECT_EQ(round.event(EventType::caught)->noise_maker, clumsy);
}

TEST_F(AzraelSneak, RopesTakeTwoSecondsEachInOrderAndTheLastWins) {
  round.add_player({2, 0, 30.5});
  round.press({.interact = true});
  EXPECT_EQ(round.run_until(EventType::objective), 40);
  EXPECT_EQ(round.event(EventType::objective)->objective, 0);
  EXPECT_EQ(round.event(EventType::noise)->cause, "rope");
  EXPECT_EQ(round.run_until(EventType::won), 80);
  EXPECT_EQ(round.state().outcome, Outcome::won);
}

TEST_F(AzraelSneak, LettingGoStartsTheRopeAgain) {
  round.add_player({2, 0, 30.5});
  round.press({.interact = true});
  round.run(39);
  round.press({});
  round.run(1);
  round.press({.interact = true});
  EXPECT_EQ(round.run_until(EventType::objective), 80);
}

TEST_F(AzraelSneak, ARopeIsOutOfReachBeyondTwoBlocksOrAWall) {
  round.fill({-1, 0, 29}, {1, 2, 29}, "glass");
  round.press({.interact = true}, round.add_player({0.5, 0, 28.6}));
  round.press({.interact = true}, round.add_player({2.6, 0, 30.5}));
  EXPECT_EQ(round.run_until(EventType::objective, 100), 0);
}

TEST_F(AzraelSneak, AnUntiedRopeStaysUntiedAfterACatch) {
  wake_him();
  round.press({.interact = true}, round.add_player({2, 0, 30.5}));
  EXPECT_EQ(round.run_until(EventType::caught), 60);
  EXPECT_EQ(round.state().objectives_done, 1);
}

TEST_F(AzraelSneak, AWinBeatsACatchInTheSameTick) {
  wake_him();
  round.set("meter.fill_seconds", 4.0);
  round.press({.interact = true}, round.add_player({2, 0, 30.5}));
  EXPECT_EQ(round.run_until(EventType::won), 80);
  EXPECT_EQ(round.player().meter, 1);
  EXPECT_EQ(round.count(EventType::caught), 0);
}

TEST_F(AzraelSneak, TheRoundIsLostAtItsLimit) {
  round.add_player({2, 0, 30.5});
  EXPECT_EQ(round.run_until(EventType::lost, 20'000), 12'000);
  EXPECT_EQ(round.event(EventType::lost)->cause, "time");
}

TEST_F(AzraelSneak, TheRoundEndsWhenTheLastPlayerLeaves) {
  round.add_player({2, 0, 30.5});
  round.run(5);
  round.seat(0) = {};
  EXPECT_EQ(round.run_until(EventType::lost), 6);
  EXPECT_EQ(round.event(EventType::lost)->cause, "left");
}

TEST_F(AzraelSneak, CatchUpStepsFollowTheSamePathAsSteadyOnes) {
  const Input leap{.move_x = 1, .jump = true};
  round.press(leap, round.add_player({20, 0, 20}));
  round.add_player({20, 0, 20});
  round.seat(1).step_count = 0;
  round.run(4);
  round.seat(1) = {Presence::present, 2, {leap, leap}};
  round.run(4);
  EXPECT_EQ(round.player(1).body.position, round.player(0).body.position);
}

TEST_F(AzraelSneak, TheCameraCirclesTheCatOnThePlayersSide) {
  round.map.objectives = {{{40.5, 0, 40.5}}};
  round.add_player({-20.5, 0, 0.5});
  round.add_player({0.5, 0, 40.5});
  round.run(1);
  EXPECT_LT(distance_between(round.player().camera.position, {-39.5, 16, 0.5}), 1e-9);
  EXPECT_LT(distance_between(round.player().camera.facing, {-6.8333, 1.7467, 7.1667}), 1e-4);
  EXPECT_LT(distance_between(round.player(1).camera.position, {0.5, 21.6, 54.5}), 1e-9);
}

TEST_F(AzraelSneak, TheCameraIsRaisedOutOfBlocks) {
  round.fill({-41, 10, -1}, {-38, 20, 1}, "leaves");
  round.add_player({-20.5, 0, 0.5});
  round.run(1);
  EXPECT_EQ(block_containing(round.player().camera.position), BlockPos(-40, 21, 0));
}

TEST_F(AzraelSneak, NamesWhatMakesAMapUnplayable) {
  round.fill({0, 4, 0}, {0, 4, 0}, "leaves");
  round.fill({0, 1, -56}, {0, 1, -56}, "stone");
  round.map.objectives[1].position = {99, 0, 0};
  std::vector<std::string> paths;
  for (const MapProblem& problem : round.rules().problems()) paths.push_back(problem.path);
  EXPECT_EQ(paths, (std::vector<std::string>{"spawn", "guards[0].position", "objectives[1]"}));
  EXPECT_EQ(round.rules().meaning().front(), "caught after 3.0 s in view");
}

}  // namespace
}  // namespace tiptoe::test
