#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

auto between(double min, double max) { return testing::AllOf(testing::Ge(min), testing::Le(max)); }

class Cat : public testing::TestWithParam<int> {
 protected:
  Cat() { round.setup.seed = GetParam(); }

  void keep_awake() {
    round.set("guard.awake_seconds", Interval{999, 999});
    round.setup.guards = {{.state = "awake"}};
  }

  // Three players in a bush step onto planks at once, on tick 1.
  void make_three_noises(BlockPos at) {
    round.fill(at - BlockPos{0, 1, 0}, at - BlockPos{0, 1, 0}, "creaky_planks");
    round.fill(at - BlockPos{1, 0, 1}, at + 1, "tall_bush");
    for (int seat = 0; seat < 3; ++seat) {
      round.press({.move_z = 1}, round.add_player({at.x + 0.5, 0, at.z - 0.1}));
    }
    round.run(1);
    for (int seat = 0; seat < 3; ++seat) round.press({}, seat);
  }

  double turn_in_one_tick() {
    const double before = round.guard().yaw_deg;
    round.run(1);
    return turn_between(before, round.guard().yaw_deg);
  }

  double off_the_player() {
    return turn_between(round.guard().yaw_deg,
                        yaw_of(round.player().body.position - round.guard().position));
  }

  Playtest round{"azrael_sneak"};
};

INSTANTIATE_TEST_SUITE_P(Seeds, Cat, testing::Range(1, 7));

TEST_P(Cat, SleepsWakesAndSleepsAgain) {
  int asleep = 1;
  for (int cycle = 0; cycle < 10; ++cycle) {
    const int waking = round.run_until_guard_is("waking");
    const int awake = round.run_until_guard_is("awake");
    EXPECT_THAT(waking - asleep, between(100, 160));
    EXPECT_EQ(awake - waking, 30);
    asleep = round.run_until_guard_is("asleep");
    EXPECT_THAT(asleep - awake, between(200, 320));
  }
}

TEST_P(Cat, APlayerInCloseRangeWakesHimButIsNotSeenUntilHeIsAwake) {
  round.add_player({0.5, 0, -8});
  EXPECT_EQ(round.run_until_guard_is("waking"), 1);
  EXPECT_EQ(round.run_until([&] { return round.player().sight.seen(); }), 31);
}

TEST_P(Cat, StaysAwakeWhileHeSeesSomebody) {
  round.set("meter.fill_seconds", 100.0);
  round.add_player({0.5, 0, -8});
  EXPECT_EQ(round.run_until_guard_is("asleep", 1000), 0);
}

TEST_P(Cat, DriftsAtOneSpeedAndPausesAtEachHeading) {
  keep_awake();
  int still_ticks = 0;
  int pauses = 0;
  double fastest = 0;
  for (int tick = 0; tick < 2000; ++tick) {
    const double turn = std::abs(turn_in_one_tick());
    fastest = std::max(fastest, turn);
    if (turn > 0 && still_ticks > 0) {
      EXPECT_THAT(still_ticks, between(10, 30));
      ++pauses;
    }
    still_ticks = turn > 0 ? 0 : still_ticks + 1;
  }
  EXPECT_NEAR(fastest, 1, 1e-9);
  EXPECT_GT(pauses, 8);
}

TEST_P(Cat, HurriesAcrossABlockedArcThatSpansTheSeam) {
  keep_awake();
  const Arc arc{160, -160};
  round.map.guards[0].blocked_arcs = {arc};
  int ticks_in_arc = 0;
  for (int tick = 0; tick < 10'000; ++tick) {
    const bool was_inside = arc.contains(round.guard().yaw_deg);
    const double turn = std::abs(turn_in_one_tick());
    if (was_inside != arc.contains(round.guard().yaw_deg)) continue;
    ASSERT_THAT(turn, was_inside ? between(5 - 1e-9, 5 + 1e-9) : between(0, 1 + 1e-9));
    ticks_in_arc += was_inside ? 1 : 0;
  }
  EXPECT_GT(ticks_in_arc, 0);
}

TEST_P(Cat, TheThirdNoiseWakesHimAndHeAimsOffStaresAndSweepsAcrossIt) {
  round.set("guard.awake_seconds", Interval{1, 1});
  make_three_noises({-30, 0, -20});
  EXPECT_EQ(round.guard().state, "waking");
  round.run(29);
  EXPECT_EQ(round.guard().yaw_deg, 0);

  EXPECT_THAT(turn_in_one_tick(), between(3.5, 4));
  while (turn_in_one_tick() != 0) {
  }
  const int stare_began = round.state().tick;
  EXPECT_THAT(off_the_player(), between(40, 60));
  EXPECT_EQ(round.run_until([&] { return round.guard().noise_count == 0; }), stare_began + 39);
  EXPECT_THAT(off_the_player(), between(40, 60));

  EXPECT_NEAR(turn_in_one_tick(), 1, 1e-9);
  round.run_until_guard_is("asleep");
  EXPECT_LE(off_the_player(), 0);
}

TEST_P(Cat, HoldsStillIfHeAlreadyLooksNearTheNoise) {
  keep_awake();
  make_three_noises({-10, 0, 30});
  round.run(39);
  EXPECT_EQ(round.guard().yaw_deg, 0);
  EXPECT_EQ(round.guard().noise_count, 0);
  EXPECT_NEAR(turn_in_one_tick(), 1, 1e-9);
}

TEST_P(Cat, FollowsAPlayerWhoseMeterIsOverHalfFull) {
  keep_awake();
  round.set("guard.sweep_speed", 0.1);
  round.add_player(direction_of(35) * 30.0);
  round.run(31);
  EXPECT_NEAR(round.guard().yaw_deg, 0, 0.2);
  EXPECT_NEAR(turn_in_one_tick(), 1, 1e-9);
  EXPECT_EQ(round.guard().pose, GuardPose::spotting);
}

TEST_P(Cat, DoesNotFollowWhenThatIsTurnedOff) {
  keep_awake();
  round.set("guard.sweep_speed", 0.1);
  round.set("guard.follow_speed", 0.0);
  round.add_player(direction_of(35) * 30.0);
  round.run(59);
  EXPECT_NEAR(round.guard().yaw_deg, 0, 0.3);
}

}  // namespace
}  // namespace tiptoe::test
