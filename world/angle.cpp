#include "world/angle.hpp"

#include <algorithm>
#include <numbers>

namespace tiptoe {
namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

// For a ratio in [0, 1]. The series is fast only near 0, so larger ratios are measured from 30.
double arctangent_deg(double ratio) {
  if (ratio == 1) return 45;
  constexpr double tan_15 = 2 - std::numbers::sqrt3;
  const bool from_30 = ratio > tan_15;
  const double x =
      from_30 ? (ratio * std::numbers::sqrt3 - 1) / (ratio + std::numbers::sqrt3) : ratio;
  double sum = 0;
#pragma GCC unroll 12
  for (int power = 23; power >= 1; power -= 2) sum = 1.0 / power - x * x * sum;
  return (from_30 ? 30 : 0) + x * sum * degrees_per_radian;
}

// The Taylor series of cos x (first power 0) or of sin x / x (1), for x within 45 degrees.
double taylor_series(double x, int first_power) {
  double sum = 1;
  for (int power = first_power + 16; power > first_power; power -= 2) {
    sum = 1 - x * x * sum / (power * (power - 1));
  }
  return sum;
}

double upward_turn(double from_deg, double to_deg) {
  const double turn = turn_between(from_deg, to_deg);
  return turn < 0 ? turn + 360 : turn;
}

}  // namespace

double wrap_degrees(double degrees) {
  if (std::abs(degrees) > 360) degrees = std::fmod(degrees, 360);
  if (degrees > 180) return degrees - 360;
  if (degrees <= -180) return degrees + 360;
  return degrees + 0.0;  // Adding zero turns -0 into 0.
}

double turn_toward(double from_deg, double to_deg, double step_deg) {
  const double turn = turn_between(from_deg, to_deg);
  if (std::abs(turn) <= step_deg) return wrap_degrees(to_deg);
  return wrap_degrees(from_deg + std::copysign(step_deg, turn));
}

double yaw_of(Vec3 way) {
  const double across = std::abs(way.x);
  const double along = std::abs(way.z);
  if (across == 0 && along == 0) return 0;
  double yaw =
      across <= along ? arctangent_deg(across / along) : 90 - arctangent_deg(along / across);
  if (way.z < 0) yaw = 180 - yaw;
  return wrap_degrees(way.x > 0 ? -yaw : yaw);
}

Vec3 direction_of(double yaw_deg) {
  const double yaw = wrap_degrees(yaw_deg);
  const int quarters = floor_to_int(yaw / 90 + 0.5);
  const double rest = (yaw - quarters * 90) / degrees_per_radian;
  const double sine = rest * taylor_series(rest, 1);
  const double cosine = taylor_series(rest, 0);
  switch (quarters & 3) {
    case 0:
      return {-sine, 0, cosine};
    case 1:
      return {-cosine, 0, -sine};
    case 2:
      return {sine, 0, -cosine};
    default:
      return {cosine, 0, sine};
  }
}

bool Arc::contains(double yaw_deg) const {
  return upward_turn(from_deg, yaw_deg) <= upward_turn(from_deg, to_deg);
}

}  // namespace tiptoe
