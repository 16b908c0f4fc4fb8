#pragma once

#include <string>

#include "world/geometry.hpp"

// Pieces of JSON, written so that the same value gives the same bytes on every machine.
namespace tiptoe::scenario {

/// Rounded to six decimals, with no trailing zeros, no exponent and no "-0".
void append_rounded(std::string& text, double number);
void append_rounded(std::string& text, Vec3 point);

/// A yaw that `append_rounded` writes within (-180, 180].
double reportable_yaw(double yaw_deg);

/// With the fewest digits that read back as the same number.
std::string exact_text(double number);
std::string exact_text(Vec3 point);
std::string exact_text(BlockPos block);

}  // namespace tiptoe::scenario
