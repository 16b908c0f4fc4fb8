#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "world/geometry.hpp"

// How values become bytes. A field's type alone decides its layout:
//
//   bool, 8-bit number, enum   one byte
//   uint32_t                   a varint: seven bits a byte, lowest first
//   int                        a varint of its zigzag form (0, -1, 1, -2 are 0, 1, 2, 3)
//   double                     eight bytes of IEEE 754, lowest first
//   string, vector             a varint count, then the bytes or the items
//   optional                   a bool, then the value if there is one
//   Numbers                    a varint with a bit for each number that is not 0, then each one
//   struct                     what its `fields()` lists, in order
namespace tiptoe::protocol {

using Bytes = std::string;

/// Whole numbers that are mostly 0, such as the changes to an actor in one tick.
template <std::size_t Count>
using Numbers = std::array<int, Count>;

/// A position in 1/128 of a block.
using Point = glm::ivec3;

/// In place of a seat, a guard or an objective.
inline constexpr int none = -1;

/// An extension packet of a kind that this build does not know.
struct UnknownPacket {
  std::uint32_t kind = 0;
};

template <class Value>
concept OneByte = sizeof(Value) == 1 && (std::is_integral_v<Value> || std::is_enum_v<Value>);

template <class Value>
concept Record = requires(Value value) { value.fields(); };

/// Appends values to `out`.
class Writer {
 public:
  explicit Writer(Bytes& out) : out_(out) {}

  void put(OneByte auto value) { out_.push_back(static_cast<char>(value)); }
  void put(std::uint32_t value) {
    for (; value >= 0x80; value >>= 7) put(static_cast<std::uint8_t>(value | 0x80));
    put(static_cast<std::uint8_t>(value));
  }
  void put(int value) {
    put((static_cast<std::uint32_t>(value) << 1) ^ static_cast<std::uint32_t>(value >> 31));
  }
  void put(double value);
  void put(const std::string& text);

  template <class Number>
  void put(const glm::vec<3, Number>& point) {
    for (int axis = 0; axis < 3; ++axis) put(point[axis]);
  }
  template <class Item>
  void put(const std::vector<Item>& items) {
    put(static_cast<std::uint32_t>(items.size()));
    for (const Item& item : items) put(item);
  }
  template <class Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <std::size_t Count>
  void put(const Numbers<Count>& numbers) {
    std::uint32_t mask = 0;
    for (std::size_t at = 0; at < Count; ++at) mask |= numbers[at] != 0 ? 1U << at : 0U;
    put(mask);
    for (const int number : numbers) {
      if (number != 0) put(number);
    }
  }
  template <Record Value>
  void put(const Value& value) {
    // One list of fields serves both directions, and nothing here writes through it.
    std::apply([&](const auto&... field) { (put(field), ...); },
               const_cast<Value&>(value).fields());
  }

 private:
  Bytes& out_;
};

/// Takes values from the front of some bytes. After a failure it gives only zeros.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  bool failed() const { return failed_; }
  bool at_end() const { return rest_.empty(); }

  template <OneByte Value>
  void get(Value& value) {
    value = static_cast<Value>(next_byte());
  }
  void get(std::uint32_t& value);
  void get(int& value);
  void get(double& value);
  void get(std::string& text);

  template <class Number>
  void get(glm::vec<3, Number>& point) {
    for (int axis = 0; axis < 3; ++axis) get(point[axis]);
  }
  template <class Item>
  void get(std::vector<Item>& items) {
    items.clear();
    for (std::size_t left = next_count(); left > 0 && !failed_; --left) get(items.emplace_back());
  }
  template <class Value>
  void get(std::optional<Value>& value) {
    value.reset();
    if (next_byte() != 0) get(value.emplace());
  }
  template <std::size_t Count>
  void get(Numbers<Count>& numbers) {
    std::uint32_t mask = 0;
    get(mask);
    if (mask >> Count != 0) give_up();
    numbers = {};
    for (std::size_t at = 0; at < Count; ++at) {
      if ((mask >> at & 1) != 0) get(numbers[at]);
    }
  }
  void get(Record auto& value) {
    std::apply([&](auto&... field) { (get(field), ...); }, value.fields());
  }
  /// Fields past the end of the bytes are left as they are.
  void get_fields_present(Record auto& value) {
    std::apply([&](auto&... field) { ((at_end() ? void() : get(field)), ...); }, value.fields());
  }
  /// A count, then that many bytes.
  std::string_view counted_bytes();

 private:
  std::uint8_t next_byte();
  std::size_t next_count();
  void give_up();

  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace tiptoe::protocol
