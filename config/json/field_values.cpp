#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "config/json/field.hpp"
#include "config/json/wording.hpp"
#include "world/world.hpp"

namespace tiptoe::config {
namespace {

constexpr Interval coordinate_range{-World::max_coordinate, World::max_coordinate};

template <class Number>
std::optional<Number> number_in(const Field& field) {
  if (!field.is(JsonKind::number)) return std::nullopt;
  const std::string_view text = field.source();
  Number value{};
  const auto parsed = std::from_chars(text.begin(), text.end(), value);
  if (parsed.ec != std::errc{} || parsed.ptr != text.end()) return std::nullopt;
  return value + 0;  // Turns -0.0 into 0.0, so that the two spellings hash alike.
}

/// Some tools write every number with a fraction or an exponent: 20.0, 1e3.
template <class Whole>
std::optional<Whole> whole_number_in(const Field& field) {
  if (const auto exact = number_in<Whole>(field)) return exact;
  constexpr double largest_exact = 0x1p53;
  const std::optional<double> value = number_in<double>(field);
  if (!value || *value != std::floor(*value) || std::abs(*value) > largest_exact) return {};
  if (std::is_unsigned_v<Whole> && *value < 0) return {};
  return static_cast<Whole>(*value);
}

}  // namespace

std::optional<bool> Field::flag() const {
  if (is(JsonKind::flag)) return source() == "true";
  reject_expecting("true or false");
  return std::nullopt;
}

std::optional<double> Field::number(double min, double max) const {
  const auto value = number_in<double>(*this);
  if (!*this || (value && *value >= min && *value <= max)) return value;
  reject_expecting(fmt::format("a number from {} to {}", min, max));
  return std::nullopt;
}

std::optional<std::int64_t> Field::integer(std::int64_t min, std::int64_t max) const {
  const auto value = whole_number_in<std::int64_t>(*this);
  if (!*this || (value && *value >= min && *value <= max)) return value;
  reject_expecting(fmt::format("a whole number from {} to {}", min, max));
  return std::nullopt;
}

std::optional<std::uint64_t> Field::seed() const {
  const auto value = whole_number_in<std::uint64_t>(*this);
  if (!value) reject_expecting(fmt::format("a whole number from 0 to {}", UINT64_MAX));
  return value;
}

std::optional<std::string> Field::text(std::size_t max_bytes) const {
  if (!is(JsonKind::text)) {
    reject_expecting("text in double quotes");
    return std::nullopt;
  }
  const std::string_view value = document_->pooled(node().string);
  if (value.size() <= max_bytes) return std::string(value);
  reject(fmt::format("found {} bytes of text, expected at most {}", value.size(), max_bytes));
  return std::nullopt;
}

std::optional<std::size_t> Field::choice(std::span<const std::string_view> names) const {
  if (!*this) return std::nullopt;
  const std::string_view value = document_->pooled(node().string);
  const auto found = std::ranges::find(names, value);
  if (is(JsonKind::text) && found != names.end()) return found - names.begin();
  const std::string_view likely = nearest_name(value, names);
  reject_expecting(list_of(names) +
                   (likely.empty() ? "" : "; did you mean " + quote(likely) + "?"));
  return std::nullopt;
}

std::optional<std::vector<double>> Field::numbers(std::size_t count, Interval allowed,
                                                  std::string_view shape) const {
  if (!*this) return std::nullopt;
  const std::vector<Field> list = children();
  if (!is(JsonKind::list) || list.size() != count) {
    reject_expecting(fmt::format("{}, a list of {} numbers", shape, count));
    return std::nullopt;
  }
  std::vector<double> values;
  values.reserve(count);
  for (const Field& item : list) {
    if (const auto value = item.number(allowed.min, allowed.max)) values.push_back(*value);
  }
  if (values.size() != count) return std::nullopt;
  return values;
}

std::optional<Vec3> Field::point() const {
  const auto values = numbers(3, coordinate_range, "[x, y, z]");
  if (!values) return std::nullopt;
  return Vec3{(*values)[0], (*values)[1], (*values)[2]};
}

std::optional<BlockPos> Field::block_pos() const {
  const std::optional<Vec3> place = point();
  if (!place) return std::nullopt;
  const BlockPos block = block_containing(*place);
  if (Vec3(block) == *place) return block;
  reject_expecting("a block's [x, y, z], in whole numbers");
  return std::nullopt;
}

std::optional<std::filesystem::path> Field::file_path() const {
  std::optional<std::string> written = text();
  if (!written) return std::nullopt;
  if (!document_->folder()) {
    reject("names another file, but everything must be written in place here");
    return std::nullopt;
  }
  std::ranges::replace(*written, '\\', '/');
  std::filesystem::path path = *document_->folder() / *written;
  diagnostics_->depend_on(path);
  // Reading a pipe or a device could wait for ever.
  std::error_code error;
  if (written->find('\0') == std::string::npos && std::filesystem::is_regular_file(path, error)) {
    return path;
  }
  reject(fmt::format("cannot read {}: {}", quote(path.string()),
                     error ? error.message() : "it is not a file"));
  return std::nullopt;
}

}  // namespace tiptoe::config
