#include "world/import/formats/nbt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "world/import/structure.hpp"

namespace tiptoe::structures::nbt {
namespace {

// A .schem's palette is the largest compound that is ever opened.
constexpr std::size_t max_members = limits::palette_entries;

/// 0 for a type whose size varies.
std::uint64_t fixed_size(Type type) {
  static constexpr std::array<std::uint8_t, 13> sizes{0, 1, 2, 4, 8, 4, 8};
  return sizes[static_cast<std::size_t>(type)];
}

[[noreturn]] void refuse_unknown_type(Type type) {
  refuse(fmt::format("its NBT is damaged: there is no tag type {}", static_cast<int>(type)));
}

Type read_type(ByteReader& reader) {
  const auto type = static_cast<Type>(reader.read<std::uint8_t>());
  if (type > Type::int64_array) refuse_unknown_type(type);
  return type;
}

std::string_view read_text(ByteReader& reader) { return reader.take(reader.read<std::uint16_t>()); }

struct SequenceHeader {
  Type item_type;
  std::uint32_t size;
};

std::optional<SequenceHeader> read_sequence_header(Type type, ByteReader& reader) {
  const auto header = [&](Type item) { return SequenceHeader{item, reader.read<std::uint32_t>()}; };
  switch (type) {
    case Type::list:
      return header(read_type(reader));
    case Type::int8_array:
      return header(Type::int8);
    case Type::int32_array:
      return header(Type::int32);
    case Type::int64_array:
      return header(Type::int64);
    default:
      return std::nullopt;
  }
}

void skip_payload(Type type, ByteReader& reader, int depth) {
  if (depth > limits::nesting) {
    refuse(fmt::format("its NBT is nested more than {} deep", limits::nesting));
  }
  if (fixed_size(type) > 0) {
    reader.take(fixed_size(type));
  } else if (type == Type::string) {
    read_text(reader);
  } else if (type == Type::compound) {
    for (Type member = read_type(reader); member != Type::end; member = read_type(reader)) {
      read_text(reader);
      skip_payload(member, reader, depth + 1);
    }
  } else if (const auto header = read_sequence_header(type, reader)) {
    const auto [item_type, size] = *header;
    if (fixed_size(item_type) > 0) {
      reader.take(fixed_size(item_type) * size);
      return;
    }
    for (std::uint32_t item = 0; item < size; ++item) skip_payload(item_type, reader, depth + 1);
  } else {
    refuse("its NBT is damaged: a list has items of no type");
  }
}

Tag take_tag(Type type, std::string_view name, ByteReader& reader) {
  const Tag tag{type, name, reader};
  skip_payload(type, reader, 1);
  return tag;
}

[[noreturn]] void refuse_type(const Tag& tag, std::string_view expected) {
  refuse(fmt::format("the tag \"{}\" should hold {}", printable(tag.name), expected));
}

std::int64_t take_integer(Tag& tag) {
  switch (tag.type) {
    case Type::int8:
      return tag.payload.read<std::int8_t>();
    case Type::int16:
      return tag.payload.read<std::int16_t>();
    case Type::int32:
      return tag.payload.read<std::int32_t>();
    case Type::int64:
      return tag.payload.read<std::int64_t>();
    default:
      refuse_type(tag, "a whole number");
  }
}

Compound take_compound(Tag& tag) {
  if (tag.type != Type::compound) refuse_type(tag, "named tags");
  ByteReader& reader = tag.payload;
  std::vector<Tag> members;
  members.reserve(4);
  for (Type member = read_type(reader); member != Type::end; member = read_type(reader)) {
    if (members.size() == max_members) {
      refuse_type(tag, fmt::format("at most {} tags", max_members));
    }
    const std::string_view member_name = read_text(reader);
    members.push_back(take_tag(member, member_name, reader));
  }
  return Compound(std::move(members));
}

// Names are shorter than 256 bytes, so the first that has any length shows the byte order. That is
// the root's own name or, when it has none, that of its first member.
std::endian byte_order_of(std::string_view bytes) {
  constexpr std::string_view no_length("\0\0", 2);
  const std::size_t length_at = bytes.substr(1, 2) == no_length ? 4 : 1;
  return length_at < bytes.size() && bytes[length_at] != 0 ? std::endian::little : std::endian::big;
}

}  // namespace

std::int64_t Tag::integer() const {
  Tag copy = *this;
  return take_integer(copy);
}

std::string_view Tag::text() const {
  if (type != Type::string) refuse_type(*this, "text");
  ByteReader reader = payload;
  return read_text(reader);
}

std::string_view Tag::bytes() const {
  if (type != Type::int8_array) refuse_type(*this, "an array of bytes");
  ByteReader reader = payload;
  return reader.take(reader.read<std::uint32_t>());
}

Compound Tag::compound() const {
  Tag copy = *this;
  return take_compound(copy);
}

Sequence Tag::items() const {
  ByteReader reader = payload;
  const auto header = read_sequence_header(type, reader);
  if (!header) refuse_type(*this, "a list");
  return {{header->item_type, name, reader}, header->size};
}

void Sequence::count_one() {
  if (done()) refuse_type(next_, fmt::format("more than {} items", size_));
  ++taken_;
}

Tag Sequence::next() {
  count_one();
  return take_tag(next_.type, next_.name, next_.payload);
}

Compound Sequence::next_compound() {
  count_one();
  return take_compound(next_);
}

std::int64_t Sequence::next_integer() {
  count_one();
  return take_integer(next_);
}

std::optional<Tag> Compound::find(std::string_view name) const {
  const auto found = std::ranges::find(members_, name, &Tag::name);
  return found == members_.end() ? std::nullopt : std::optional(*found);
}

Tag Compound::operator[](std::string_view name) const {
  const std::optional<Tag> tag = find(name);
  if (!tag) refuse(fmt::format("the tag \"{}\" is missing", name));
  return *tag;
}

bool looks_like_nbt(std::string_view bytes) {
  // A compound's type is also a line feed, but no text has a zero in its next two bytes.
  return bytes.starts_with(static_cast<char>(Type::compound)) &&
         (bytes.size() < 3 || bytes[1] == 0 || bytes[2] == 0);
}

Tag take_named(ByteReader& reader) {
  const Type type = read_type(reader);
  const std::string_view name = read_text(reader);
  return take_tag(type, name, reader);
}

Compound read_root(std::string_view bytes) {
  ByteReader reader(bytes, bytes.empty() ? std::endian::big : byte_order_of(bytes));
  const Type type = read_type(reader);
  const std::string_view name = read_text(reader);
  return Tag{type, name, reader}.compound();
}

}  // namespace tiptoe::structures::nbt
