#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

class Vault : public testing::Test {
 protected:
  // It opens toward -x, and the guard can see through it.
  void build_glass_u() {
    round.fill({10, 0, -25}, {11, 14, 25}, "glass");
    round.fill({-20, 0, -25}, {11, 14, -24}, "glass");
    round.fill({-20, 0, 24}, {11, 14, 25}, "glass");
  }

  Playtest round{"vault"};
};

TEST_F(Vault, AGuardStopsAtEachPointForTheRestOfThatTickAndFacesHisWay) {
  round.map.guards = {{.position = {0, 0, 0}, .patrol = {{0, 0, 0}, {2, 0, 0}}}};
  round.run(3);
  EXPECT_EQ(round.guard().position, Vec3(2, 0, 0));
  EXPECT_EQ(round.guard().yaw_deg, -90);
  round.run(1);
  EXPECT_NEAR(round.guard().position.x, 1.2, 1e-9);
  EXPECT_EQ(round.guard().yaw_deg, 90);
}

TEST_F(Vault, APatrolGoesRoundWhatIsInItsWay) {
  build_glass_u();
  round.map.guards = {{.position = {0, 0, 0}, .patrol = {{30, 0, 0}, {0, 0, 0}}}};
  EXPECT_GT(round.run_until([&] { return round.guard().position == Vec3(30, 0, 0); }), 100);
  EXPECT_GT(round.run_until([&] { return round.guard().position == Vec3(0, 0, 0); }), 200);
}

// The way from a post to its patrol is worked out with the rules. From elsewhere he must search.
TEST_F(Vault, AGuardReachesHisPatrolOnTheSameTicksWhetherTheWayIsKnownOrSearched) {
  build_glass_u();
  const auto walk_from_origin = [&](Vec3 post) {
    Playtest own("vault");
    own.map = round.map;
    own.set("guard.path_nodes_per_tick", std::int64_t{50});
    own.map.guards = {{.position = post, .patrol = {{30, 0, 0}, {40, 0, 0}}}};
    own.setup.guards = {{.position = Vec3(0, 0, 0)}};
    std::vector<Vec3> trail;
    own.run_until([&] { return trail.emplace_back(own.guard().position) == Vec3(30, 0, 0); });
    return trail;
  };
  const std::vector<Vec3> known = walk_from_origin({0, 0, 0});
  EXPECT_EQ(known, walk_from_origin({-1, 0, 0}));
  EXPECT_EQ(known[10], Vec3(0, 0, 0)) << "he stands while he thinks";
  EXPECT_EQ(known.back(), Vec3(30, 0, 0));
}

TEST(VaultPatrol, OneThatOutlastsTheRoundIsWalkedAsInALongerRound) {
  const auto trail_in = [](double limit_seconds) {
    Playtest round("vault");
    round.fill({10, 0, -25}, {11, 14, 25}, "glass");
    round.set("round.limit_seconds", limit_seconds);
    round.set("guard.walk_speed", 32.0);
    for (int point = 0; point < 12; ++point)
      round.map.guards[0].patrol.emplace_back(point % 2 == 0 ? 0.5 : 20.5, 0, point + 0.5);
    std::vector<Vec3> trail;
    for (int tick = 0; tick < 160; ++tick) {
      round.run(1);
      trail.push_back(round.guard().position);
    }
    return trail;
  };
  EXPECT_EQ(trail_in(8), trail_in(600));
}

TEST(VaultPatrol, OfManyClimbingGuardsEightSearchInATickAndAllArrive) {
  Playtest yard("vault", 12);
  yard.fill({2, 0, -6}, {2, 14, 6}, "glass");
  yard.set("guard.width", 0.9);
  yard.set("guard.step_height", 1.0);
  const Vec3 post{0.5, 0, 0.5};
  const Vec3 goal{4.5, 0, 0.5};
  yard.map.guards.assign(20, {.position = post, .patrol = {goal, goal}});
  const auto guards_at = [&](Vec3 place) {
    return std::ranges::count_if(yard.state().guards, [&](const GuardState& guard) {
      return flat_distance(guard.position, place) < 0.01;
    });
  };
  yard.run(1);
  EXPECT_EQ(guards_at(post), 12);
  yard.run(60);
  EXPECT_EQ(guards_at(goal), 20);
}

TEST_F(Vault, AChaseStartsWhenTheMeterFillsAndRunsFromTheNextTick) {
  round.hold_guard({0, 0, 0}, 0, "patrol");
  round.add_player({0, 0, 50});
  const int nearer = round.add_player({0, 0, 40});
  EXPECT_EQ(round.run_until_guard_is("chase"), 10);
  EXPECT_EQ(round.event(EventType::chase)->player, nearer);
  EXPECT_EQ(round.guard().position, Vec3(0, 0, 0));
  round.run(1);
  EXPECT_NEAR(round.guard().position.z, 1.6, 1e-9);

  EXPECT_EQ(round.run_until(EventType::caught), 31);
  EXPECT_TRUE(round.player(nearer).out);
  EXPECT_EQ(round.state().outcome, Outcome::playing);
  EXPECT_GT(round.run_until(EventType::lost), 31);
  EXPECT_EQ(round.event(EventType::lost)->cause, "out");
}

TEST_F(Vault, ATouchCatchesAPlayerWhoWasNeverSeen) {
  round.hold_guard({0, 0, 0}, 0, "patrol");
  round.add_player({0, 0, -6.6});
  round.add_player({0, 0, -6.62});
  round.run(50);
  EXPECT_TRUE(round.player(0).out);
  EXPECT_FALSE(round.player(1).out);
}

TEST_F(Vault, AGuardChasingRoundAUShapedWallArrives) {
  build_glass_u();
  round.hold_guard({0, 0, 0}, -90, "patrol");
  round.add_player({25, 0, 0});
  EXPECT_THAT(round.run_until(EventType::caught),
              testing::AllOf(testing::Gt(60), testing::Lt(110)));
}

TEST_F(Vault, HeGivesUpAfterFiveSecondsSearchesAndReturns) {
  round.fill({-64, 0, 30}, {63, 14, 30}, "glass");
  round.fill({-30, 0, 45}, {30, 14, 60}, "tall_bush");
  round.add_player({0.5, 0, 40});
  round.run_until_guard_is("chase");
  round.press({.move_z = 1});
  const int hidden = round.run_until([&] { return !round.player().sight.seen(); });
  round.run(4);
  round.press({});
  EXPECT_EQ(round.run_until_guard_is("search"), hidden + 100);
  EXPECT_NEAR(round.guard().position.z, 26.5, 1e-9);
  EXPECT_GE(round.run_until_guard_is("patrol"), hidden + 160);
  round.run(60);
  EXPECT_EQ(round.guard().position, Vec3(0.5, 0, 0.5));
  EXPECT_EQ(round.guard().yaw_deg, 0);
}

TEST_F(Vault, ACreakDrawsOnlyTheNearestGuard) {
  round.map.guards = {{.position = {-50, 0, 0}, .yaw_deg = 90},
                      {.position = {40, 0, 0}, .yaw_deg = -90}};
  round.fill({0, -1, 0}, {0, -1, 0}, "creaky_planks");
  round.press({.move_z = -1}, round.add_player({0.5, 0, 1.5}));
  round.run(1);
  EXPECT_EQ(round.guard(0).state, "patrol");
  EXPECT_EQ(round.guard(1).state, "search");
  EXPECT_LT(round.guard(1).position.x, 40);
}

TEST_F(Vault, TheKeyMustBeTakenBeforeTheVault) {
  round.map.guards.clear();
  round.map.objectives = {{{40, 0, 0}, ObjectiveKind::key}, {{0, 0, 0}}};
  round.press({.move_x = 1}, round.add_player({0, 0, 0}));
  EXPECT_EQ(round.run_until(EventType::objective), 24);
  round.press({.move_x = -1});
  EXPECT_EQ(round.run_until(EventType::won), 40);
}

TEST_F(Vault, ABadPatrolPointIsNamed) {
  round.fill({20, 0, -64}, {20, 14, 63}, "stone");
  round.map.guards.push_back(
      {.position = {0, 0, 20}, .patrol = {{0, 0, 30}, {20, 0, 0}, {40, 0, 0}}});
  const std::vector<MapProblem> problems = round.rules().problems();
  ASSERT_EQ(problems.size(), 2);
  EXPECT_EQ(problems[0].path, "guards[1].patrol[1]");
  EXPECT_THAT(problems[0].message,
              testing::HasSubstr("point 1 of guard 1, at [20, 0, 0], is inside a wall"));
  EXPECT_THAT(problems[1].message,
              testing::HasSubstr("point 2 of guard 1, at [40, 0, 0], is out of reach"));
}

TEST_F(Vault, TheCameraFollowsThePlayerOnlyAsFarAsTheMapGoes) {
  round.set("camera.view_width", 40.0);
  round.add_player({-10, 0, -30});
  round.add_player({-60, 0, -30});
  round.run(1);
  EXPECT_EQ(round.player(0).camera.facing, Vec3(-10, 0, 0));
  EXPECT_EQ(round.player(1).camera.facing, Vec3(-44, 0, 0));
  EXPECT_GT(round.player().camera.position.y, 100);
}

RC_GTEST_PROP(VaultProperty, NoGuardIsEverInsideABlock, ()) {
  Playtest round("vault", 32);
  const BodySize size{any_between(8, 70) / 10.0, 12};
  round.set("guard.width", size.width);
  round.set("guard.catch_distance", 0.5);
  round.set("guard.give_up_seconds", 1.0);
  round.set("guard.path_nodes_per_tick", std::int64_t{any_between(5, 300)});
  round.set("sight.full_angle_deg", 360.0);
  round.set("player.width", 1.0);
  for (int wall = 0; wall < 10; ++wall) {
    const BlockPos at{any_between(-30, 25), 0, any_between(-30, 25)};
    const int length = any_between(0, 16);
    round.fill(at, at + (wall % 2 == 0 ? BlockPos{length, 12, 0} : BlockPos{0, 12, length}),
               wall % 3 == 0 ? "stone" : "glass");
  }
  round.fill({-4, 0, -4}, {4, 12, 4}, "air");
  round.add_player({any_between(-30, 30), 0, -31});
  for (int turn = 0; turn < 15; ++turn) {
    round.press({any_between(-4, 4) / 4.0, any_between(-4, 4) / 4.0});
    for (int tick = 0; tick < 12; ++tick) {
      const Vec3 before = round.guard().position;
      round.run(1);
      RC_ASSERT(flat_distance(before, round.guard().position) <= 1.6 + 1e-6);
      RC_ASSERT(body_fits(round.map.world, size, round.guard().position));
      RC_ASSERT(body_fits(round.map.world, size, (before + round.guard().position) / 2.0));
    }
  }
}

}  // namespace
}  // namespace tiptoe::test
