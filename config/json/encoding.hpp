#pragma once

#include <string>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::config {

/// A JSON file's bytes as valid UTF-8, without a byte order mark. In a file of single bytes, each
/// one that is not part of UTF-8 is taken as Windows-1252. Fails only if the system lacks a codec.
Result<std::string> decode_text(std::string_view bytes);

/// UTF-8 in the form of the file `original`: with its byte order mark, and in its UTF-16 or UTF-32.
std::string encode_like(std::string_view text, std::string_view original);

/// Takes one character off the front of UTF-8 that is not empty, or one byte if none starts there.
std::string_view take_character(std::string_view& text);

}  // namespace tiptoe::config
