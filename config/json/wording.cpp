#include "config/json/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include "config/json/encoding.hpp"

namespace tiptoe::config {
namespace {

bool is_control(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7f; }

/// So that "fullAngleDeg" and "Full-Angle-Deg" both count as "full_angle_deg".
std::string letters_of(std::string_view name) {
  std::string letters;
  for (const char byte : name.substr(0, 100)) {
    if (byte == '_' || byte == '-' || byte == ' ') continue;
    letters += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  }
  return letters;
}

/// The fewest letters to add, drop, change or swap with a neighbour.
std::size_t slips_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    if (is_control(byte)) {
      quoted += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      quoted += byte;
    }
  }
  return quoted + '"';
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown;
  while (!text.empty()) {
    if (shown.size() >= longest) return shown + "...";
    const std::string_view character = take_character(text);
    const bool blank = character == " " || is_control(character.front());
    if (!blank || !shown.ends_with(' ')) shown += blank ? " " : character;
  }
  return shown;
}

std::string number_text(double number) { return fmt::format("{}", number); }

std::string list_of(std::span<const std::string_view> names) {
  constexpr std::size_t most = 40;
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index == most) return fmt::format("{} or one of {} more", list, names.size() - most);
    if (index > 0) list += index + 1 == names.size() ? " or " : ", ";
    list += quote(names[index]);
  }
  return list;
}

std::string_view nearest_name(std::string_view wrong, std::span<const std::string_view> names) {
  const std::string typed = letters_of(wrong);
  const std::size_t most_slips = std::max<std::size_t>(1, typed.size() / 3);
  std::string_view nearest;
  std::size_t fewest = most_slips + 2;
  for (const std::string_view name : names) {
    const std::string letters = letters_of(name);
    std::size_t slips = slips_between(typed, letters);
    if (slips > most_slips) {
      // A name that lacks its unit, such as "yaw" for "yaw_deg", comes after any real slip.
      if (typed.size() < 3 || !letters.starts_with(typed)) continue;
      slips = most_slips + 1;
    }
    if (slips >= fewest) continue;
    fewest = slips;
    nearest = name;
  }
  return nearest;
}

std::string suggest(std::string_view wrong, std::span<const std::string_view> names) {
  if (names.empty()) return "there are none";
  const std::string_view nearest = nearest_name(wrong, names);
  return nearest.empty() ? "expected " + list_of(names) : "did you mean " + quote(nearest) + "?";
}

}  // namespace tiptoe::config
