#include "config/json/encoding.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace tiptoe::config {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement_character = 0xfffd;
/// What bytes 0x80 to 0x9f stand for in Windows-1252. The others stand for their own value.
constexpr std::u32string_view windows_1252_extras =
    U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
static_assert(windows_1252_extras.size() == 32);

bool is_character(char32_t code) { return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff); }

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
  const int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  text += static_cast<char>(leads[extra] | (code >> (6 * extra)));
  for (int index = extra - 1; index >= 0; --index) {
    text += static_cast<char>(0x80 | ((code >> (6 * index)) & 0x3f));
  }
}

/// Takes one character off the front, or nothing if it is not valid UTF-8.
std::optional<char32_t> take_utf8(std::string_view& bytes) {
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(bytes.front());
  const std::size_t extra = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
  if (continues_character(bytes.front()) || lead >= 0xf8 || extra >= bytes.size()) return {};
  char32_t code = extra == 0 ? lead : lead & (0x3f >> extra);
  for (const char byte : bytes.substr(1, extra)) {
    if (!continues_character(byte)) return {};
    code = (code << 6) | (byte & 0x3f);
  }
  if (code < least[extra] || !is_character(code)) return {};
  bytes.remove_prefix(extra + 1);
  return code;
}

int shift_of_byte(int index, Encoding encoding) {
  return 8 * (encoding.big_endian ? encoding.unit_bytes - 1 - index : index);
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
  char32_t unit = 0;
  for (int index = 0; index < encoding.unit_bytes; ++index) {
    if (bytes.empty()) return replacement_character;
    unit |= char32_t{static_cast<unsigned char>(bytes.front())} << shift_of_byte(index, encoding);
    bytes.remove_prefix(1);
  }
  return unit;
}

void append_unit(std::string& bytes, char32_t unit, Encoding encoding) {
  for (int index = 0; index < encoding.unit_bytes; ++index) {
    bytes += static_cast<char>(unit >> shift_of_byte(index, encoding));
  }
}

char32_t take_wide(std::string_view& bytes, Encoding encoding) {
  const char32_t unit = take_unit(bytes, encoding);
  if (is_character(unit)) return unit;
  std::string_view rest = bytes;
  const char32_t low = take_unit(rest, encoding);
  if (unit >= 0xdc00 || low < 0xdc00 || low > 0xdfff) return replacement_character;
  bytes = rest;
  return 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
}

char32_t take_narrow(std::string_view& bytes, Encoding& encoding) {
  if (const auto code = take_utf8(bytes)) return *code;
  encoding.windows_1252 = true;
  const char32_t byte = take_unit(bytes, encoding);
  return byte < 0xa0 ? windows_1252_extras[byte - 0x80] : byte;
}

// JSON starts with a mark or an ASCII character, which only the right encoding makes of it.
Encoding detect_encoding(std::string_view bytes) {
  for (const int unit_bytes : {4, 2}) {
    for (const bool big_endian : {false, true}) {
      const Encoding guess{.unit_bytes = unit_bytes, .big_endian = big_endian};
      std::string_view start = bytes;
      const char32_t first = take_unit(start, guess);
      if (first == byte_order_mark || first < 0x80) return guess;
    }
  }
  return {};
}

std::optional<char32_t> windows_1252_byte(char32_t code) {
  if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return code;
  const std::size_t index = windows_1252_extras.find(code);
  if (index == std::u32string_view::npos) return {};
  return 0x80 + index;
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  DecodedText decoded{.utf8 = {}, .encoding = detect_encoding(bytes)};
  Encoding& encoding = decoded.encoding;
  if (encoding.unit_bytes == 1 &&
      std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; })) {
    decoded.utf8 = bytes;
    return decoded;
  }
  while (!bytes.empty()) {
    const char32_t code =
        encoding.unit_bytes == 1 ? take_narrow(bytes, encoding) : take_wide(bytes, encoding);
    if (code == byte_order_mark && decoded.utf8.empty()) {
      encoding.has_mark = true;
    } else {
      append_utf8(decoded.utf8, code);
    }
  }
  return decoded;
}

std::string encode_text(std::string_view utf8, Encoding encoding) {
  std::string bytes;
  if (encoding.unit_bytes == 1 && (encoding.has_mark || !encoding.windows_1252)) {
    if (encoding.has_mark) append_utf8(bytes, byte_order_mark);
    return bytes.append(utf8);
  }
  if (encoding.has_mark) append_unit(bytes, byte_order_mark, encoding);
  for (std::string_view rest = utf8; !rest.empty();) {
    std::optional<char32_t> unit = take_utf8(rest);
    if (unit && encoding.windows_1252) unit = windows_1252_byte(*unit);
    if (!unit) return std::string(utf8);
    if (encoding.unit_bytes == 2 && *unit > 0xffff) {
      append_unit(bytes, 0xd800 + ((*unit - 0x10000) >> 10), encoding);
      unit = 0xdc00 + (*unit & 0x3ff);
    }
    append_unit(bytes, *unit, encoding);
  }
  return bytes;
}

}  // namespace tiptoe::config
