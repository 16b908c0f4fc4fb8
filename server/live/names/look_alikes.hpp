#pragma once

#include <string>
#include <string_view>

namespace tiptoe::names {

/// With each accent apart from its letter, wide and styled letters made plain, and nothing
/// invisible. Bytes that are not UTF-8 are left out.
std::u32string decomposed(std::string_view text);

bool is_accent(char32_t character);

/// The character in lower case, and then the letters that it can pass for.
std::u32string readings_of(char32_t character);

}  // namespace tiptoe::names
