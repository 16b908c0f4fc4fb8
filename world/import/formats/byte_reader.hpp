#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tiptoe::structures {

/// Any read from a file can fail, and every failure ends the whole import. So the readers in this
/// folder throw this, and `parse_structure` turns it into a value.
struct BadFile : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] inline void refuse(const std::string& cause) { throw BadFile(cause); }

/// Text from a file, made short and safe to show on a terminal or put in JSON.
inline std::string printable(std::string_view text, std::size_t max_length = 96) {
  std::string shown(text.substr(0, max_length));
  for (char& letter : shown) {
    if (letter < ' ' || letter > '~') letter = '?';
  }
  return shown;
}

/// What `read` gives. If it refuses, the cause begins with `name`.
auto in_file(std::string_view name, const auto& read) {
  try {
    return read();
  } catch (const BadFile& bad) {
    refuse(printable(name) + ": " + bad.what());
  }
}

/// Takes bytes from the front of a buffer, and refuses to go past its end.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::endian order) : rest_(bytes), order_(order) {}

  std::string_view rest() const { return rest_; }
  std::endian order() const { return order_; }

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) refuse_cut_off();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <class Integer>
  Integer read() {
    const std::string_view bytes = take(sizeof(Integer));
    std::array<char, sizeof(Integer)> ordered;
    std::copy_n(bytes.begin(), ordered.size(), ordered.begin());
    if (order_ != std::endian::native) std::ranges::reverse(ordered);
    return std::bit_cast<Integer>(ordered);
  }

 private:
  // Kept out of line, so that each read stays small enough to be inlined.
  [[noreturn, gnu::noinline]] static void refuse_cut_off() {
    refuse("the file is cut off, or a length in it is wrong");
  }

  std::string_view rest_;
  std::endian order_;
};

}  // namespace tiptoe::structures
