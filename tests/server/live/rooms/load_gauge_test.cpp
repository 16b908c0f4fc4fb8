#include "server/live/rooms/load_gauge.hpp"

#include <gtest/gtest.h>

namespace tiptoe::rooms {
namespace {

struct LoadGaugeTest : testing::Test {
  void run_for(int seconds, double share, std::size_t rooms) {
    for (int tick = 0; tick < seconds * 20; ++tick) gauge.note_tick(share, rooms, 0, 20);
  }

  LoadGauge gauge;
};

TEST_F(LoadGaugeTest, AFastSpellMakesNoSpaceForMoreRoomsUntilItHasLasted) {
  run_for(20, 0.8, 500);
  run_for(10, 0.5, 500);
  EXPECT_NEAR(gauge.load(), 0.5, 0.01);
  EXPECT_GT(gauge.load_with(500), 0.75);
  run_for(300, 0.5, 500);
  EXPECT_NEAR(gauge.load_with(500), 0.5, 0.01);
}

TEST_F(LoadGaugeTest, RoomsThatCloseMakeSpaceWithinSeconds) {
  run_for(20, 0.8, 500);
  run_for(10, 0.4, 250);
  EXPECT_NEAR(gauge.load_with(250), 0.4, 0.01);
}

TEST_F(LoadGaugeTest, AStallIsSoonForgottenByAThreadWithFewRooms) {
  run_for(5, 1.5, 3);
  EXPECT_GT(gauge.load_with(3), 1);
  run_for(5, 0.01, 3);
  EXPECT_LT(gauge.load_with(4), 0.2);
}

}  // namespace
}  // namespace tiptoe::rooms
