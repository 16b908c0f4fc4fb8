#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace tiptoe::rooms {

inline constexpr std::size_t max_name_characters = 20;

/// Valid UTF-8 on one line, without control or invisible characters, of at most `max_characters`.
std::string clean_text(std::string_view text, std::size_t max_characters);

/// A room code as it is stored: in capitals, with no spaces or dashes.
std::string normal_code(std::string_view typed);

/// The node's character, then six that are hard to mistake for one another.
std::string make_code(char node, std::uint64_t random_bits);

/// 128 bits, in hexadecimal.
std::string make_token(const std::function<std::uint64_t()>& random);
/// Takes as long wherever they differ.
bool same_secret(std::string_view one, std::string_view other);

}  // namespace tiptoe::rooms
