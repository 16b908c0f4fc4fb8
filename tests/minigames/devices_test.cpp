#include <gtest/gtest.h>

#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

constexpr BlockBox gate{{5, 0, 19}, {5, 5, 21}};
constexpr Vec3 by_the_switch{0.5, 0, 20.5};

/// The gate is device 0, and is 4.5 blocks along +x from a player, who stands at device 1.
struct GateYard : Playtest {
  explicit GateYard(DeviceKind opener, double seconds = 0) : Playtest("azrael_sneak", 32) {
    fill(gate.min, gate.max, "bricks");
    map.devices = {{DeviceKind::door, "gate", {5.5, 0, 20.5}, gate, seconds},
                   {.kind = opener, .position = by_the_switch, .targets = {0}}};
    hold_guard({-20.5, 0, 20.5}, -90, "awake");
    set("meter.fill_seconds", 1000.0);
    add_player(by_the_switch);
  }

  bool is_open() { return state().devices[0].active; }
  void hold(Input input, int ticks) {
    press(input);
    run(ticks);
  }
};

TEST(Devices, ALeverOpensItsDoorToFeetAndToSightForGood) {
  GateYard round(DeviceKind::lever);
  const int behind = round.add_player({8.5, 0, 20.5});
  round.hold({.move_x = 1}, 30);
  EXPECT_NEAR(round.player().body.position.x, 4.7, 1e-9);
  round.hold({.interact = true}, 5);
  EXPECT_FALSE(round.is_open()) << "out of reach";
  EXPECT_EQ(round.player(behind).sight.rule, SightRule::blocked);

  round.hold({.move_x = -1}, 12);
  round.hold({.interact = true}, 1);
  EXPECT_EQ(round.state().block_changes.size(), 18);
  EXPECT_TRUE(round.player(behind).sight.seen());
  round.hold({.move_x = 1}, 60);
  EXPECT_GT(round.player().body.position.x, 10);
  EXPECT_TRUE(round.is_open());
  EXPECT_TRUE(round.rules().map().world.stops_sight(gate.min)) << "the map is as it was";
}

TEST(Devices, ALeverIsNotPulledThroughAWall) {
  GateYard round(DeviceKind::lever);
  round.map.devices[1].position.x -= 2;
  round.fill({-1, 0, 19}, {-1, 2, 21}, "glass");
  round.hold({.interact = true}, 5);
  EXPECT_FALSE(round.is_open());
}

TEST(Devices, APlateHoldsItsDoorOnlyWhileSomebodyStandsThere) {
  GateYard round(DeviceKind::plate);
  round.run(100);
  EXPECT_TRUE(round.is_open());
  round.hold({.move_z = 1}, 4);
  EXPECT_FALSE(round.is_open());
}

TEST(Devices, ATimedDoorShutsThatLongAfterItsLeverWhichSpringsBack) {
  GateYard round(DeviceKind::lever, 2);
  round.hold({.interact = true}, 10);
  round.press({});
  EXPECT_EQ(round.run_until([&] { return !round.is_open(); }), 50);
  round.run(1);
  EXPECT_FALSE(round.state().devices[1].active);
}

TEST(Devices, AKeyOpensItsDoorToAnyOfTheParty) {
  GateYard round(DeviceKind::key);
  const int other = round.add_player({15.5, 0, 20.5});
  round.run(20);
  EXPECT_TRUE(round.state().devices[1].active);
  EXPECT_FALSE(round.is_open());
  round.press({.move_x = -1}, other);
  ASSERT_GT(round.run_until([&] { return round.is_open(); }), 0);
  EXPECT_NEAR(round.player(other).body.position.x, 8.3, 0.25);
}

TEST(Devices, WithoutItsKeyADoorStaysShut) {
  GateYard round(DeviceKind::key);
  round.map.devices[1].position.z += 8;
  round.hold({.move_x = 1, .interact = true}, 40);
  EXPECT_FALSE(round.is_open());
}

RC_GTEST_PROP(Devices, ADoorNeverShutsOnABody, ()) {
  GateYard round(DeviceKind::plate);
  const int walker = round.add_player({4.5, 0, 20.5});
  for (int turn = 0; turn < 20; ++turn) {
    round.seat(0).steps[0].move_z = turn % 2 == 0 ? 0.6 : -0.6;
    const double toward = round.player(walker).body.position.x < 5.5 ? 1 : -1;
    round.press({.move_x = toward * any_between(0, 9) / 9, .jump = any_between(0, 3) == 0}, walker);
    for (int tick = 0; tick < 8; ++tick) {
      round.run(1);
      RC_ASSERT(
          body_fits(round.world(), PlayerSettings{}.size(), round.player(walker).body.position));
    }
  }
}

TEST(Devices, ACatchAndAFallLeadToTheLastCheckpoint) {
  Playtest round("azrael_sneak", 32);
  round.map.world = World({}, {{-32, -20, -32}, {31, 9, 31}});
  round.fill({-32, -1, -32}, {9, -1, 31}, "stone");
  round.map.put_back_below = -3;
  const Vec3 checkpoint{5.5, 0, -20.5};
  round.map.devices = {{.kind = DeviceKind::checkpoint, .position = checkpoint}};
  round.hold_guard({-20.5, 0, 20.5}, 0, "awake");
  round.add_player({0.5, 0, -19.5});
  const int other = round.add_player({0.5, 0, -17.5});
  for (const int seat : {0, other}) round.press({.move_x = 1}, seat);
  ASSERT_GT(round.run_until([&] { return round.player().teleports == 1; }), 0);
  EXPECT_EQ(round.player().body.position, checkpoint);
  EXPECT_EQ(round.player(other).body.position, round.map.spawn) << "three blocks off is too far";
  EXPECT_EQ(round.count(EventType::caught), 0);

  round.press({.move_x = -0.6, .move_z = 0.9});
  ASSERT_GT(round.run_until(EventType::caught), 0);
  EXPECT_EQ(round.player().body.position, checkpoint);
}

TEST(Devices, ALightThatIsPutOutHidesAPlayerUntilItComesBack) {
  Playtest round("azrael_sneak", 32);
  round.set("night.dark_range", 12.0);
  round.map.devices = {{.kind = DeviceKind::light, .position = by_the_switch, .seconds = 1}};
  round.hold_guard({0.5, 0, 0.5}, 0, "awake");
  round.add_player(by_the_switch);
  round.run(1);
  EXPECT_TRUE(round.player().sight.seen());
  round.press({.interact = true});
  round.run(1);
  EXPECT_EQ(round.player().sight.rule, SightRule::out_of_range);
  round.press({});
  EXPECT_EQ(round.run_until([&] { return round.player().sight.seen(); }), 22);
}

}  // namespace
}  // namespace tiptoe::test
