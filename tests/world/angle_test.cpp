#include "world/angle.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace tiptoe {
namespace {

TEST(Angle, YawZeroLooksAlongZAndNinetyAlongMinusX) {
  EXPECT_EQ(yaw_of({0, 0, 1}), 0);
  EXPECT_EQ(yaw_of({-1, 0, 0}), 90);
  EXPECT_EQ(yaw_of({1, 0, 0}), -90);
  EXPECT_EQ(yaw_of({0, 0, -1}), 180);
  EXPECT_EQ(yaw_of({-0.0, 0, -1}), 180);
  EXPECT_EQ(yaw_of({2, 0, -2}), -135);
}

TEST(Angle, WrapsIntoTheHalfOpenRange) {
  EXPECT_EQ(wrap_degrees(-180), 180);
  EXPECT_EQ(wrap_degrees(181), -179);
  EXPECT_EQ(wrap_degrees(-900), 180);
  EXPECT_FALSE(std::signbit(wrap_degrees(-0.0)));
}

TEST(Angle, TurnsTakeTheShortWayAcrossTheSeam) {
  EXPECT_EQ(turn_between(-170, 170), -20);
  EXPECT_EQ(turn_toward(-170, 170, 15), 175);
  EXPECT_EQ(turn_toward(-170, 170, 25), 170);
}

TEST(Angle, AnArcMaySpanTheSeam) {
  const Arc arc{160, -150};
  EXPECT_TRUE(arc.contains(180));
  EXPECT_TRUE(arc.contains(-150));
  EXPECT_FALSE(arc.contains(0));
  EXPECT_FALSE(arc.contains(159));
}

TEST(Angle, AgreesWithTheStandardTrigonometry) {
  for (int tenths = -1799; tenths <= 1800; ++tenths) {
    const double yaw = tenths / 10.0;
    const double radians = yaw * std::numbers::pi / 180;
    const Vec3 exact{-std::sin(radians), 0, std::cos(radians)};
    ASSERT_LT(distance_between(direction_of(yaw), exact), 1e-14) << yaw;
    ASSERT_NEAR(turn_between(yaw_of(exact), yaw), 0, 1e-12) << yaw;
  }
}

}  // namespace
}  // namespace tiptoe
