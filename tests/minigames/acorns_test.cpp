#include <gmock/gmock.h>

#include "minigames/azrael_sneak/acorns.hpp"
#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

constexpr Vec3 hiding_place{-14.5, 0, 20.5};

/// The cat is awake and all but still, and watches the way from a hiding place to the rope.
struct WatchedWay : Playtest {
  WatchedWay() : Playtest("azrael_sneak") {
    setup.guards = {{.yaw_deg = 0, .state = "awake"}};
    map.spawn = hiding_place;
    map.objectives = {{{6.5, 0, 20.5}}};
    map.markers = {{"acorn_1", hiding_place}, {"acorn_2", hiding_place}};
    fill({-20, 0, 18}, {-10, 5, 18}, "stone");
    set("guard.awake_seconds", Interval{100, 100});
    set("guard.sweep_speed", 0.1);
    set("acorn.range", 40.0);
    add_player(hiding_place);
  }

  void throw_at(Vec3 target) {
    seat(0).throw_at = target;
    run(1);
    seat(0).throw_at.reset();
  }
  void go_for_the_rope() {
    press({.move_x = 1});
    run(92);
    press({.interact = true});
    run(41);
  }
};

TEST(Acorns, AThrownOneOpensAWayThatIsOtherwiseWatched) {
  WatchedWay without;
  without.go_for_the_rope();
  EXPECT_EQ(without.count(EventType::caught), 1);

  WatchedWay with;
  with.run(1);
  with.throw_at({-14.5, 0, -15.5});
  with.run(40);
  with.go_for_the_rope();
  EXPECT_EQ(with.count(EventType::caught), 0);
  EXPECT_EQ(with.state().outcome, Outcome::won);
}

TEST(Acorns, AreCarriedOneAtATimeAndThrownOnce) {
  WatchedWay round;
  round.run(5);
  EXPECT_EQ(round.state().things[0].holder, 0);
  EXPECT_EQ(round.state().things[1].state, ThingState::resting);
  round.throw_at({-14.5, 0, -60});
  EXPECT_EQ(round.run_until(EventType::noise), 6 + 16);
  EXPECT_EQ(round.event(EventType::noise)->position, Vec3(-14.5, 0, -19.5));
  EXPECT_EQ(round.state().things[0].state, ThingState::gone);

  ASSERT_EQ(round.state().things[1].holder, 0);
  round.seat(0) = {};
  round.run(1);
  EXPECT_EQ(round.state().things[1], (Thing{"acorn", hiding_place}));
}

TEST(Acorns, DoNotWakeHim) {
  WatchedWay round;
  round.setup.guards = {{.state = "asleep"}};
  round.set("guard.asleep_seconds", Interval{8, 8});
  round.set("guard.noises_to_rouse", std::int64_t{1});
  round.run(1);
  round.throw_at({0.5, 0, 0.5});
  EXPECT_EQ(round.run_until_guard_is("waking"), 161);
  EXPECT_EQ(round.count(EventType::noise), 1);
}

TEST(Acorns, LandOnTheFirstSurfaceInsideTheBounds) {
  World world = flat_world(16);
  fill(world, {3, 0, 3}, {3, 2, 3}, "stone");
  const auto landing = [&](Vec3 target) {
    return azrael_sneak::landing_place(world, 100, {}, target);
  };
  EXPECT_EQ(landing({3.5, 1e6, 3.5}), Vec3(3.5, 3, 3.5));
  EXPECT_EQ(landing({0, -1e6, 90}), Vec3(0, 0, 15.5));
}

}  // namespace
}  // namespace tiptoe::test
