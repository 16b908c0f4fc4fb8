#include "minigames/stealth/meter.hpp"

#include <gtest/gtest.h>

namespace tiptoe {
namespace {

int ticks_to_fill(Meter meter, double weight) {
  int ticks = 0;
  for (; !meter.full(); ++ticks) meter.rise(weight);
  return ticks;
}

TEST(Meter, FillsOnExactlyItsTick) {
  EXPECT_EQ(ticks_to_fill(Meter({}, {20}), 1), 60);
  EXPECT_EQ(ticks_to_fill(Meter({}, {60}), 1), 180);
  EXPECT_EQ(ticks_to_fill(Meter({}, {20}), 1.0 / 3), 180);
  EXPECT_EQ(ticks_to_fill(Meter({0.35, 0.7}, {20}), 1), 7);
  EXPECT_EQ(ticks_to_fill(Meter({1000, 1000}, {1000}), 1), 1'000'000);
}

TEST(Meter, DrainsOnExactlyItsTickAndStopsAtZero) {
  Meter meter({}, {20});
  for (int tick = 0; tick < 30; ++tick) meter.rise(1);
  for (int tick = 0; tick < 59; ++tick) meter.fall();
  EXPECT_GT(meter.share(), 0);
  meter.fall();
  EXPECT_EQ(meter.share(), 0);
  meter.fall();
  EXPECT_EQ(ticks_to_fill(meter, 1), 60);
}

}  // namespace
}  // namespace tiptoe
