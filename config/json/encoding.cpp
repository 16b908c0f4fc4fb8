#include "config/json/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

namespace tiptoe::config {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\ufeff";

struct WideEncoding {
  const char* name;
  std::string_view mark;  ///< One unit long.
  std::size_t low_byte;   ///< Where a unit keeps it.
};

constexpr auto wide_encodings = std::to_array<WideEncoding>({{"UTF-32LE", "\xff\xfe\0\0"sv, 0},
                                                             {"UTF-32BE", "\0\0\xfe\xff"sv, 3},
                                                             {"UTF-16LE", "\xff\xfe", 0},
                                                             {"UTF-16BE", "\xfe\xff", 1}});

// JSON starts with a mark or an ASCII character, which only the right encoding makes of it.
bool starts_in(std::string_view bytes, const WideEncoding& encoding) {
  std::string ascii(encoding.mark.size(), '\0');
  if (bytes.size() < ascii.size()) return false;
  ascii[encoding.low_byte] = static_cast<char>(bytes[encoding.low_byte] & 0x7f);
  return bytes.starts_with(encoding.mark) || bytes.starts_with(ascii);
}

std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
  const auto wide = std::ranges::find_if(
      wide_encodings, [&](const WideEncoding& encoding) { return starts_in(bytes, encoding); });
  return wide == wide_encodings.end() ? std::nullopt : std::optional(*wide);
}

class Converter {
 public:
  explicit Converter(const char* from, const char* to = "UTF-8") : handle_(iconv_open(to, from)) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (is_open()) iconv_close(handle_);
  }

  bool is_open() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

  /// Appends `bytes` to `text` as far as they are valid, and gives how many that was.
  std::size_t append(std::string_view bytes, std::string& text) const {
    char* next = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    std::array<char, 1 << 15> buffer;
    for (bool more = true; more;) {
      char* end = buffer.data();
      std::size_t room = buffer.size();
      more = iconv(handle_, &next, &left, &end, &room) == SIZE_MAX && errno == E2BIG;
      text.append(buffer.data(), end);
    }
    return bytes.size() - left;
  }

 private:
  iconv_t handle_;
};

auto missing_codec(const std::string& name) { return fail("iconv cannot read " + name + " here"); }

/// The UTF-16LE in two units of UTF-32, for the programs that widen a surrogate pair as it is.
std::string narrowed_pair(std::string_view bytes, const WideEncoding& encoding) {
  if (encoding.mark.size() != 4 || bytes.size() < 8) return "";
  const auto byte = [&](std::size_t index) { return bytes[index ^ encoding.low_byte]; };
  if ((byte(2) | byte(3) | byte(6) | byte(7)) != 0) return "";
  return {byte(0), byte(1), byte(4), byte(5)};
}

Result<std::string> decode_wide(std::string_view bytes, const WideEncoding& encoding) {
  const Converter units(encoding.name);
  const Converter pairs("UTF-16LE");
  if (!units.is_open() || !pairs.is_open()) return missing_codec(encoding.name);
  std::string text;
  while (true) {
    bytes.remove_prefix(units.append(bytes, text));
    if (bytes.empty()) return text;
    const bool is_pair = pairs.append(narrowed_pair(bytes, encoding), text) > 0;
    if (!is_pair) text += "\ufffd";
    bytes.remove_prefix(std::min(bytes.size(), encoding.mark.size() * (is_pair ? 2 : 1)));
  }
}

/// The length of the UTF-8 character that `bytes` starts with, or 0.
std::size_t character_length(std::string_view bytes) {
  utf8proc_int32_t character = 0;
  const auto* start = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  return std::max<utf8proc_ssize_t>(0, utf8proc_iterate(start, std::ssize(bytes), &character));
}

std::string_view take_valid_utf8(std::string_view& bytes) {
  const std::string_view all = bytes;
  while (const std::size_t length = character_length(bytes)) bytes.remove_prefix(length);
  return all.substr(0, all.size() - bytes.size());
}

Result<std::string> decode_narrow(std::string_view bytes) {
  std::string text(take_valid_utf8(bytes));
  if (bytes.empty()) return text;
  const Converter windows("WINDOWS-1252");
  const Converter latin("ISO-8859-1");  // For the five bytes that Windows-1252 leaves unassigned.
  if (!windows.is_open() || !latin.is_open()) return missing_codec("Windows-1252");
  while (!bytes.empty()) {
    const std::string_view stray = take_character(bytes);
    if (windows.append(stray, text) == 0) latin.append(stray, text);
    text += take_valid_utf8(bytes);
  }
  return text;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
  const auto wide = wide_encoding_of(bytes);
  auto text = wide ? decode_wide(bytes, *wide) : decode_narrow(bytes);
  if (!text) return text;
  std::string_view rest = *text;
  while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  text->erase(0, text->size() - rest.size());
  return text;
}

std::string encode_like(std::string_view text, std::string_view original) {
  const auto wide = wide_encoding_of(original);
  const bool has_mark = original.starts_with(wide ? wide->mark : byte_order_mark);
  std::string marked = std::string(has_mark ? byte_order_mark : "").append(text);
  if (!wide) return marked;
  const Converter converter("UTF-8", wide->name);
  std::string bytes;
  return converter.is_open() && converter.append(marked, bytes) == marked.size() ? bytes : marked;
}

std::string_view take_character(std::string_view& text) {
  const std::string_view taken = text.substr(0, std::max<std::size_t>(1, character_length(text)));
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace tiptoe::config
