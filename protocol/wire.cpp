#include "protocol/wire.hpp"

namespace tiptoe::protocol {

void Writer::put(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  for (int shift = 0; shift < 64; shift += 8) put(static_cast<std::uint8_t>(bits >> shift));
}

void Writer::put(const std::string& text) {
  put(static_cast<std::uint32_t>(text.size()));
  out_ += text;
}

void Reader::get(std::uint32_t& value) {
  value = 0;
  for (int shift = 0;; shift += 7) {
    const std::uint32_t byte = next_byte();
    if (shift == 28 && byte > 0x0f) return give_up();
    value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return;
  }
}

void Reader::get(int& value) {
  std::uint32_t zigzag = 0;
  get(zigzag);
  value = static_cast<int>((zigzag >> 1) ^ (0U - (zigzag & 1)));
}

void Reader::get(double& value) {
  std::uint64_t bits = 0;
  for (int shift = 0; shift < 64; shift += 8) bits |= std::uint64_t{next_byte()} << shift;
  value = std::bit_cast<double>(bits);
}

void Reader::get(std::string& text) { text = counted_bytes(); }

std::string_view Reader::counted_bytes() {
  const std::size_t size = next_count();
  const std::string_view bytes = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return bytes;
}

std::uint8_t Reader::next_byte() {
  if (rest_.empty()) {
    give_up();
    return 0;
  }
  const auto byte = static_cast<std::uint8_t>(rest_.front());
  rest_.remove_prefix(1);
  return byte;
}

// Every item takes a byte at least, so a count can never ask for more than was sent.
std::size_t Reader::next_count() {
  std::uint32_t count = 0;
  get(count);
  if (count > rest_.size()) give_up();
  return failed_ ? 0 : count;
}

void Reader::give_up() {
  failed_ = true;
  rest_ = {};
}

}  // namespace tiptoe::protocol
