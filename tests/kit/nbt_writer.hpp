#pragma once

#include <zlib.h>

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tiptoe::test {

inline std::string bytes_of(std::int64_t value, int count, std::endian order) {
  std::string bytes;
  for (int step = 0; step < count; ++step) {
    const int byte = order == std::endian::big ? count - 1 - step : step;
    bytes += static_cast<char>(value >> (8 * byte));
  }
  return bytes;
}

inline std::string gzipped(std::string bytes) {
  constexpr int write_gzip_header = 16;
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + write_gzip_header, 8, 0);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

struct NbtValue {
  char type;
  std::string payload;
};
using NbtMembers = std::vector<std::pair<std::string, NbtValue>>;

/// Builds NBT from the inside out, in one byte order.
struct NbtWriter {
  std::endian order;

  NbtValue int8(int value) const { return {1, bytes_of(value, 1, order)}; }
  NbtValue int16(int value) const { return {2, bytes_of(value, 2, order)}; }
  NbtValue int32(std::int64_t value) const { return {3, bytes_of(value, 4, order)}; }
  NbtValue bytes(const std::string& data) const { return {7, length_of(data) + data}; }
  NbtValue text(const std::string& text) const {
    return {8, bytes_of(std::ssize(text), 2, order) + text};
  }
  NbtValue list(const std::vector<NbtValue>& items) const {
    std::string payload = (items.empty() ? '\0' : items[0].type) + length_of(items);
    for (const NbtValue& item : items) payload += item.payload;
    return {9, payload};
  }
  NbtValue compound(const NbtMembers& members) const {
    std::string payload;
    for (const auto& [name, value] : members) {
      payload += value.type + text(name).payload + value.payload;
    }
    return {10, payload + '\0'};
  }
  NbtValue int32_list(const std::vector<std::int64_t>& values) const {
    return {9, '\3' + packed(values, 4)};
  }
  NbtValue int32_array(const std::vector<std::int64_t>& values) const {
    return {11, packed(values, 4)};
  }
  NbtValue int64_array(const std::vector<std::int64_t>& values) const {
    return {12, packed(values, 8)};
  }
  std::string file(const NbtMembers& members, const std::string& root_name = "") const {
    return '\12' + text(root_name).payload + compound(members).payload;
  }

 private:
  std::string length_of(const auto& items) const { return bytes_of(std::ssize(items), 4, order); }
  std::string packed(const std::vector<std::int64_t>& values, int width) const {
    std::string payload = length_of(values);
    for (const std::int64_t value : values) payload += bytes_of(value, width, order);
    return payload;
  }
};

inline constexpr NbtWriter java_nbt{std::endian::big};
inline constexpr NbtWriter bedrock_nbt{std::endian::little};

}  // namespace tiptoe::test
