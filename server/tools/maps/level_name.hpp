#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tiptoe::maps {

inline constexpr std::size_t max_level_name_letters = 40;

/// "old_muhle_2" for "Old Mühle (2)". Where letters have no ASCII form, a few digits of a hash
/// stand for them, so that different texts give different names.
std::string level_name_from(std::string_view text);

/// A file's name without its ending, as a game's title. Nothing for one such as "old_mill", of
/// which the game's name makes a better title.
std::optional<std::string> level_title_from(std::string_view stem);

}  // namespace tiptoe::maps
