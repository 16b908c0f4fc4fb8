#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace tiptoe::rooms {

inline constexpr std::size_t max_name_characters = 20;

/// What was typed, cleaned, and with a number if it would look like one that is taken. Empty if
/// nothing of it can be seen.
std::string distinct_name(std::string_view typed, std::span<const std::string_view> taken);

/// A room code as it is stored: in capitals, with no spaces or dashes.
std::string normal_code(std::string_view typed);

/// The node's character, then six that are hard to mistake for one another.
std::string make_code(char node, std::uint64_t random_bits);

/// 128 bits, in hexadecimal.
std::string make_token(const std::function<std::uint64_t()>& random);

}  // namespace tiptoe::rooms
