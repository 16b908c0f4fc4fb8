#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

/// The vault's rules at one block to the metre. A floor at y = 3 covers x and z from 0 to 9, and
/// whole steps lead up to it along +x, at z = 0.
struct House : Playtest {
  explicit House(double step_height = 1) : Playtest("vault", 16) {
    for (const auto& [key, value] :
         std::map<std::string, double>{{"player.width", 0.6},
                                       {"player.height", 1.8},
                                       {"player.chest_height", 1},
                                       {"player.walk_speed", 4},
                                       {"guard.width", 0.9},
                                       {"guard.height", 2.1},
                                       {"guard.eye_height", 1.8},
                                       {"guard.walk_speed", 3},
                                       {"guard.chase_speed", 6},
                                       {"guard.catch_distance", 0.9},
                                       {"objective.reach", 1},
                                       {"guard.step_height", step_height}}) {
      set(key, value);
    }
    fill({0, 3, 0}, {9, 3, 9}, "planks");
    for (int step = 0; step < 3; ++step) fill({step - 3, 0, 0}, {step - 3, step, 0}, "stone");
    map.guards = {{.position = {5.5, 0, 5.5}}};
  }

  bool guard_gets_to(Vec3 place) {
    return run_until([&] { return distance_between(guard().position, place) < 1e-3; }) > 0;
  }
  void add_wall_with_door(Vec3 plate) {
    fill({-16, 0, -6}, {15, 2, -6}, "glass");
    map.devices = {{DeviceKind::door, "door", {-9, 0, -5.5}, {{-10, 0, -6}, {-9, 2, -6}}},
                   {.kind = DeviceKind::plate, .position = plate, .targets = {0}}};
  }
};

TEST(Climbing, APatrolGoesUpstairsAndDownAgain) {
  House round;
  round.map.guards[0].patrol = {{5.5, 4, 5.5}, {5.5, 0, 5.5}};
  ASSERT_THAT(round.rules().problems(), testing::IsEmpty());
  EXPECT_TRUE(round.guard_gets_to({5.5, 4, 5.5}));
  EXPECT_TRUE(round.guard_gets_to({5.5, 0, 5.5}));
}

TEST(Climbing, APatrolOverTooHighAStepIsRefused) {
  for (const double step_height : {0.0, 0.6}) {
    House round(step_height);
    round.map.guards[0].patrol = {{5.5, 4, 5.5}};
    ASSERT_EQ(round.rules().problems().size(), 1);
    EXPECT_THAT(round.rules().problems()[0].message, testing::HasSubstr("guard.step_height"));
  }
}

TEST(Climbing, AChaseTakesTheStairs) {
  House round;
  round.set("guard.give_up_seconds", 60.0);
  round.map.guards = {{.position = {0.5, 0, 14.5}, .yaw_deg = 180}};
  round.add_player({0.5, 4, 9.5});
  ASSERT_GT(round.run_until(EventType::caught, 400), 0);
  EXPECT_GT(round.guard().position.y, 2);
}

RC_GTEST_PROP(Climbing, EveryPatrolThatLoadsIsWalkedWithBothFeetOnTheGround, ()) {
  House round;
  for (int count = 0; count < 40; ++count) {
    const BlockPos at{any_between(-12, 4), 0, any_between(-12, -1)};
    round.fill(at, at + BlockPos(0, any_between(0, 2), 0), count % 4 == 0 ? "slab" : "stone");
  }
  const Vec3 goal{any_between(-120, 0) / 10.0, 0, any_between(-150, -130) / 10.0};
  round.map.spawn = {14.5, 0, 14.5};
  round.map.guards = {{.position = {5.5, 4, 5.5}, .patrol = {goal}}};
  RC_PRE(round.rules().problems().empty());
  const auto is_there = [&] {
    const Vec3 feet = round.guard().position;
    RC_ASSERT(body_fits(round.world(), {0.9, 2.1}, feet));
    RC_ASSERT(body_at(round.world(), {.width = 0.9}, feet).on_ground);
    return distance_between(feet, goal) < 1e-3;
  };
  RC_ASSERT(round.run_until(is_there, 600) > 0);
}

TEST(Climbing, AGuardWaitsAndLooksRoundAtAPoint) {
  for (const double step_height : {0.0, 1.0}) {
    House round(step_height);
    const Vec3 point{8.5, 0, 5.5};
    round.map.guards[0].patrol = {point};
    round.map.guards[0].pauses[0] = {.seconds = 2, .yaw_deg = 10, .looks_round = true};
    ASSERT_TRUE(round.guard_gets_to(point));
    round.run(19);
    EXPECT_NEAR(round.guard().yaw_deg, -170, 1e-6);
    round.run(21);
    EXPECT_NEAR(round.guard().position.x, point.x, 1e-6);
    round.run(1);
    EXPECT_LT(round.guard().position.x, point.x - 0.1);
  }
}

TEST(Climbing, AChaseGoesThroughADoorOnlyWhileItIsOpen) {
  const Vec3 hideout{3.5, 0, -12.5};
  for (const bool open : {false, true}) {
    House round(0);
    round.add_wall_with_door(hideout + Vec3{open ? 0 : 3, 0, 0});
    round.map.guards[0].yaw_deg = 180;
    round.add_player(hideout);
    EXPECT_EQ(round.run_until(EventType::caught, 300) > 0, open);
    EXPECT_EQ(round.count(EventType::chase), 1);
  }
}

TEST(Climbing, AGuardLooksIntoAnOpenDoorOnce) {
  House round;
  const Vec3 plate{14.5, 0, -12.5};
  round.add_wall_with_door(plate);
  round.set("sight.range", 12.0);
  round.map.guards = {{.position = {-9.5, 0, 2.5}, .yaw_deg = 180}};
  round.add_player(plate);
  EXPECT_EQ(round.run_until_guard_is("search"), 1);
  ASSERT_GT(round.run_until_guard_is("patrol"), 0);
  EXPECT_LT(round.guard().position.z, -4);
  EXPECT_EQ(round.run_until_guard_is("search", 400), 0);
}

TEST(VaultStakes, ATouchCostsALifeAndSendsThePlayerBack) {
  House round;
  round.set("round.lives", std::int64_t{2});
  round.add_player({5.5, 0, 8.5});
  ASSERT_GT(round.run_until(EventType::caught), 0);
  EXPECT_EQ(round.event(EventType::caught)->cause, "touch");
  EXPECT_EQ(round.player().body.position, round.map.spawn);
  EXPECT_FALSE(round.player().out);
  EXPECT_EQ(round.state().stakes->lives_left, 1);
  EXPECT_EQ(round.guard().state, "patrol");
}

}  // namespace
}  // namespace tiptoe::test
