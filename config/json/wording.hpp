#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tiptoe::config {

/// As a JSON string, quotes included.
std::string quote(std::string_view text);

/// Short enough for a message, and on one line.
std::string excerpt(std::string_view text);

/// The shortest JSON that reads back as the same number.
std::string number_text(double number);

/// Such as `"a", "b" or "c"`.
std::string list_of(std::span<const std::string_view> names);

/// The name that `wrong` is most likely a slip for, or empty if none is near.
std::string_view nearest_name(std::string_view wrong, std::span<const std::string_view> names);

/// `did you mean "x"?` if a name is near, and else `expected "x", "y" or "z"`.
std::string suggest(std::string_view wrong, std::span<const std::string_view> names);

}  // namespace tiptoe::config
