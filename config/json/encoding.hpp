#pragma once

#include <string>
#include <string_view>

namespace tiptoe::config {

/// How an editor stored a text file.
struct Encoding {
  int unit_bytes = 1;  ///< 2 for UTF-16, 4 for UTF-32.
  bool big_endian = false;
  bool has_mark = false;
  bool windows_1252 = false;
};

struct DecodedText {
  std::string utf8;  ///< Always valid, and without a byte order mark.
  Encoding encoding;
};

/// In a file of single bytes, each one that is not part of UTF-8 is taken as Windows-1252.
DecodedText decode_text(std::string_view bytes);

/// Falls back to UTF-8 for text that Windows-1252 cannot hold.
std::string encode_text(std::string_view utf8, Encoding encoding);

inline bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

}  // namespace tiptoe::config
