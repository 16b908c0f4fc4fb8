#pragma once

#include "world/geometry.hpp"

// Yaw is in degrees: 0 looks along +z, 90 along -x. These use only +, -, *, / and sqrt, which
// round the same everywhere; libm's trigonometry does not.
namespace tiptoe {

/// The same direction, in (-180, 180].
double wrap_degrees(double degrees);

/// The signed turn from one yaw to another, the short way.
inline double turn_between(double from_deg, double to_deg) {
  return wrap_degrees(to_deg - from_deg);
}

/// Turns the short way by at most `step_deg`, and lands exactly on `to_deg`.
double turn_toward(double from_deg, double to_deg, double step_deg);

/// The yaw that looks along `way`, whose y is ignored. It is 0 for no way at all.
double yaw_of(Vec3 way);

/// The level unit vector that a yaw looks along.
Vec3 direction_of(double yaw_deg);

/// The yaws passed when turning upward from `from_deg` to `to_deg`. It may span the 180 seam.
struct Arc {
  double from_deg = 0;
  double to_deg = 0;

  bool contains(double yaw_deg) const;
  bool operator==(const Arc&) const = default;
};

}  // namespace tiptoe
