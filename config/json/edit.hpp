#pragma once

#include <set>
#include <span>
#include <string>

#include "common/result.hpp"

namespace tiptoe::config {

struct KeyChange {
  std::string key;   ///< Such as "sight.range".
  std::string json;  ///< Its new value, such as "80".
};

/// A JSON file with keys changed or added, which makes it UTF-8. Comments, layout and line ends
/// stay.
Result<std::string> change_keys(std::string_view bytes, const std::string& name,
                                std::span<const KeyChange> changes);

class Field;

// Each of these gives the text of the field's document with one change, and keeps its comments and
// layout. The lines of a new value are indented like the line that it starts on.

std::string with_value(const Field& old_value, std::string_view json);
/// Adds items to a list, or members such as `"a": 1` to an object, after those that it has. Each
/// gets a line of its own if the closing bracket has one, and so does `comment`, before them.
std::string with_entries(const Field& container, std::span<const std::string> entries,
                         std::string_view comment = {});
std::string without_entries(const Field& container, const std::set<std::size_t>& indices);

/// A value as the shipped files write one: on one line, but for a list of objects.
std::string in_house_style(const Field& value);

}  // namespace tiptoe::config
