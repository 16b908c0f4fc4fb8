#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

constexpr Vec3 in_view{0.5, 0, 20.5};
constexpr Vec3 behind_him{0.5, 0, -30.5};

/// The cat stares along +z, and the spawn is behind him.
class WithStakes : public testing::Test {
 protected:
  WithStakes() {
    round.map.spawn = behind_him;
    round.hold_guard({0.5, 0, 0.5}, 0, "awake");
    round.set("round.lives", std::int64_t{2});
    round.set("round.catch_price_seconds", 30.0);
    round.set("player.cage_seconds", 10.0);
  }

  Playtest round{"azrael_sneak"};
};

TEST_F(WithStakes, EachCatchCostsALifeAndItsPriceAndTheLastLosesTheRound) {
  round.add_player(in_view);
  round.run_until(EventType::caught);
  EXPECT_EQ(round.state().stakes->lives_left, 1);
  EXPECT_EQ(round.state().price_seconds(), 30);
  EXPECT_FALSE(round.state().is_caged(0)) << "nobody could come";
  EXPECT_EQ(round.state().outcome, Outcome::playing);

  round.press({.move_z = 1});
  round.run_until(EventType::caught);
  EXPECT_EQ(round.event(EventType::lost)->cause, "lives");
}

TEST_F(WithStakes, ACaughtFriendWaitsTenSecondsUnseenAndCannotMove) {
  round.add_player(in_view);
  round.add_player({30.5, 0, -30.5});
  const int caught = round.run_until(EventType::caught);
  round.press({.move_x = 1, .interact = true});
  EXPECT_EQ(round.run_until([&] { return !round.state().is_caged(0); }), caught + 200);
  EXPECT_EQ(round.player().body.position, behind_him);
  round.run(40);
  EXPECT_TRUE(round.player().sheltered);
  EXPECT_GT(round.player().body.position.x, 5);
}

TEST_F(WithStakes, AFriendWhoComesOpensTheCage) {
  round.add_player(in_view);
  const int rescuer = round.add_player(behind_him + Vec3{10, 0, 0});
  const int caught = round.run_until(EventType::caught);
  round.press({.move_x = -1, .interact = true}, rescuer);
  const int freed = round.run_until([&] { return !round.state().is_caged(0); });
  EXPECT_EQ(freed - caught, 38) << "the walk to within reach";
  EXPECT_EQ(round.state().cues.back().text, "freed");
}

TEST_F(WithStakes, FreeingTwoAtOnceSoundsOnce) {
  round.set("round.lives", std::int64_t{3});
  round.add_player(in_view);
  round.add_player(in_view);
  const int rescuer = round.add_player(behind_him);
  round.run_until(EventType::caught);
  ASSERT_EQ(round.state().stakes->caged.size(), 2);
  round.press({.interact = true}, rescuer);
  round.run(1);
  EXPECT_TRUE(round.state().stakes->caged.empty());
  EXPECT_EQ(std::ranges::count(round.state().cues, "freed", &Cue::text), 1);
}

TEST(Wariness, EachCatchShortensHisNaps) {
  Playtest round("azrael_sneak");
  round.map.spawn = {0.5, 0, -30.5};
  round.fill({-5, 0, -28}, {5, 5, -28}, "stone");
  round.set("guard.wariness", 1.0);
  round.set("guard.asleep_seconds", Interval{8, 8});
  round.add_player({0.5, 0, 5.5});
  round.run_until(EventType::caught);
  EXPECT_EQ(round.state().stakes->wariness, 1);
  const int asleep = round.run_until_guard_is("asleep");
  EXPECT_EQ(round.run_until_guard_is("waking") - asleep, 80);
}

int ticks_asleep_beside_a_sprinter(double ignore_radius, bool sprints, Vec3 hideout) {
  Playtest round("azrael_sneak");
  round.map.spawn = {0.5, 0, -30.5};
  round.set("sight.range", 15.0);
  round.set("guard.ignore_radius", ignore_radius);
  round.add_player(hideout);
  int asleep = 0;
  for (int tick = 0; tick < 6000; ++tick) {
    round.press({.move_x = tick % 4 < 2 ? 1.0 : -1.0, .sprint = sprints});
    round.run(1);
    asleep += round.guard().state == "asleep" ? 1 : 0;
  }
  return asleep;
}

TEST(FamiliarNoise, NobodyKeepsHimAwakeFromSafety) {
  const Vec3 spawn{0.5, 0, -30.5};
  const Vec3 far_bush{40.5, 0, 10.5};
  const int undisturbed = ticks_asleep_beside_a_sprinter(6, false, spawn);
  EXPECT_LT(ticks_asleep_beside_a_sprinter(0, true, spawn), undisturbed / 3);
  EXPECT_EQ(ticks_asleep_beside_a_sprinter(6, true, spawn), undisturbed);
  EXPECT_GT(ticks_asleep_beside_a_sprinter(6, true, far_bush), 0.85 * undisturbed);
}

// The decoy leans out from behind a pillar for a moment in every two seconds.
int ticks_for_which_a_worker_is_seen(double linger_seconds) {
  Playtest round("azrael_sneak");
  round.setup.guards = {{.yaw_deg = 0, .state = "awake"}};
  round.fill({-6, 0, 18}, {0, 5, 18}, "stone");
  round.set("guard.awake_seconds", Interval{100, 100});
  round.set("guard.follow_meter", 0.0);
  round.set("guard.linger_seconds", linger_seconds);
  const int decoy = round.add_player({1.5, 0, 20.5});
  const int worker = round.add_player({30.5, 0, 0.5});
  int seen = 0;
  for (int tick = 0; tick < 1200; ++tick) {
    const int beat = tick % 40;
    round.press({.move_x = beat < 5 ? -1.0 : beat >= 35 ? 1.0 : 0.0}, decoy);
    round.run(1);
    seen += round.player(worker).sight.seen() ? 1 : 0;
  }
  EXPECT_EQ(round.player(decoy).catches, 0);
  return seen;
}

TEST(Lingering, OnePlayerCanHoldHisGazeWhileAnotherWorks) {
  EXPECT_GT(ticks_for_which_a_worker_is_seen(0), 0);
  EXPECT_EQ(ticks_for_which_a_worker_is_seen(2), 0);
}

}  // namespace
}  // namespace tiptoe::test
