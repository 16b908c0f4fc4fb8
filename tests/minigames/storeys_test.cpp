#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

constexpr double upstairs = 14;

/// The upper floor covers x below 20. Both floors creak where x is from 2 to 4.
Playtest two_storeys(std::string_view type) {
  Playtest round(type);
  round.fill({-64, 13, -64}, {19, 13, 63}, "planks");
  for (const int y : {-1, 13}) round.fill({2, y, -64}, {4, y, 63}, "creaky_planks");
  return round;
}

void creak_at(Playtest& round, double y) {
  round.press({.move_x = 1}, round.add_player({1.5, y, -30}));
  ASSERT_GT(round.run_until(EventType::noise, 20), 0);
}

TEST(Storeys, AGuardCatchesNobodyOnTheFloorAboveOrBelow) {
  for (const double guard_y : {0.0, upstairs}) {
    Playtest round = two_storeys("vault");
    round.hold_guard({0, guard_y, 0}, 0, "patrol");
    const int other_floor = round.add_player({0, upstairs - guard_y, 0});
    const int same_floor = round.add_player({0, guard_y, 0});
    round.run(5);
    EXPECT_FALSE(round.player(other_floor).out) << guard_y;
    EXPECT_TRUE(round.player(same_floor).out) << guard_y;
  }
}

TEST(Storeys, OnlyALedgeAboveHisHeadIsOutOfHisReach) {
  for (const int ledge_height : {11, 13}) {
    Playtest round("vault");
    round.fill({4, 0, -4}, {12, ledge_height - 1, 4}, "crate");
    round.hold_guard({0, 0, 0}, 0, "patrol");
    round.add_player({5, ledge_height, 0});
    round.run(1);
    EXPECT_EQ(round.player().out, ledge_height == 11);
  }
}

TEST(Storeys, ANoiseDrawsTheGuardOnItsOwnFloorPastANearerOne) {
  for (const double y : {0.0, upstairs}) {
    Playtest round = two_storeys("vault");
    round.map.guards = {{.position = {0, upstairs - y, -15}}, {.position = {0, y, 50}}};
    creak_at(round, y);
    EXPECT_EQ(round.guard(0).state, "patrol") << y;
    EXPECT_EQ(round.guard(1).state, "search") << y;
  }
}

TEST(Storeys, AGuardHearsABalconyThatIsOpenToHisHall) {
  Playtest round = two_storeys("vault");
  round.map.guards = {{.position = {40, 0, 0}}};
  creak_at(round, upstairs);
  EXPECT_EQ(round.guard().state, "search");
}

TEST(Storeys, TheCatHearsNothingThroughAFloor) {
  for (const double y : {0.0, upstairs}) {
    Playtest round = two_storeys("azrael_sneak");
    creak_at(round, y);
    EXPECT_EQ(round.guard().noise_count, y == 0 ? 1 : 0);
  }
}

}  // namespace
}  // namespace tiptoe::test
