#include "server/rounds/scenario/json_text.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "world/angle.hpp"

namespace tiptoe::scenario {
namespace {

constexpr std::int64_t millionths = 1'000'000;

}  // namespace

void append_rounded(std::string& text, double number) {
  std::int64_t scaled = std::llround(number * millionths);
  if (scaled < 0) {
    text += '-';
    scaled = -scaled;
  }
  const fmt::format_int whole(scaled / millionths);
  text.append(whole.data(), whole.size());
  if (scaled % millionths == 0) return;

  // The leading 1 keeps the fraction's leading zeros, and is left out.
  const fmt::format_int fraction(millionths + scaled % millionths);
  const std::string_view digits(fraction.data() + 1, fraction.size() - 1);
  text += '.';
  text += digits.substr(0, digits.find_last_not_of('0') + 1);
}

void append_rounded(std::string& text, Vec3 point) {
  text += '[';
  append_rounded(text, point.x);
  text += ',';
  append_rounded(text, point.y);
  text += ',';
  append_rounded(text, point.z);
  text += ']';
}

double reportable_yaw(double yaw_deg) {
  const double wrapped = wrap_degrees(yaw_deg);
  return std::llround(wrapped * millionths) <= -180 * millionths ? 180 : wrapped;
}

std::string exact_text(double number) {
  // "-0" would read back as the integer 0.
  return number == 0 && std::signbit(number) ? "-0.0" : fmt::format("{}", number);
}

std::string exact_text(Vec3 point) {
  return fmt::format("[{}, {}, {}]", exact_text(point.x), exact_text(point.y), exact_text(point.z));
}

std::string exact_text(BlockPos block) {
  return fmt::format("[{}, {}, {}]", block.x, block.y, block.z);
}

}  // namespace tiptoe::scenario
