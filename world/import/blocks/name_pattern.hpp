#pragma once

#include <algorithm>
#include <string_view>

namespace tiptoe::structures {

/// Whether a name fits one of several patterns with spaces between them. A pattern may start or end
/// with a `*`, which stands for any text.
constexpr bool matches_any(std::string_view name, std::string_view patterns) {
  while (!patterns.empty()) {
    std::string_view pattern = patterns.substr(0, patterns.find(' '));
    patterns.remove_prefix(std::min(patterns.size(), pattern.size() + 1));
    const bool open_start = pattern.starts_with('*');
    if (open_start) pattern.remove_prefix(1);
    const bool open_end = pattern.ends_with('*');
    if (open_end) pattern.remove_suffix(1);

    if (open_start && open_end && name.find(pattern) != std::string_view::npos) return true;
    if (open_start && name.ends_with(pattern)) return true;
    if (open_end && name.starts_with(pattern)) return true;
    if (name == pattern) return true;
  }
  return false;
}

/// The first row of a table whose `patterns` fit the name, or null.
template <class Table>
constexpr const Table::value_type* first_match(const Table& table, std::string_view name) {
  const auto row = std::ranges::find_if(
      table, [&](const auto& candidate) { return matches_any(name, candidate.patterns); });
  return row == table.end() ? nullptr : &*row;
}

}  // namespace tiptoe::structures
