#pragma once

#include <string>
#include <string_view>

namespace tiptoe {

/// Valid UTF-8 on one line, without control or invisible characters, of at most `max_characters`.
std::string clean_text(std::string_view text, std::size_t max_characters);

/// The same for texts that differ only in case, in width or in how an accent is encoded.
std::string folded(std::string_view text);

}  // namespace tiptoe
