#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "world/import/formats/byte_reader.hpp"

// Minecraft's Named Binary Tags, as views into the file's bytes. No tree is built, so a file of
// countless tiny tags costs no more memory than its own size. Asking a tag for something that it
// does not hold refuses the file, naming the tag.
namespace tiptoe::structures::nbt {

enum class Type : std::uint8_t {
  end,
  int8,
  int16,
  int32,
  int64,
  float32,
  float64,
  int8_array,
  string,
  list,
  compound,
  int32_array,
  int64_array,
};

class Compound;
class Sequence;

struct Tag {
  Type type;
  std::string_view name;  ///< An item of a list goes by the list's name.
  ByteReader payload;

  bool is_integer() const { return type >= Type::int8 && type <= Type::int64; }
  std::int64_t integer() const;
  std::string_view text() const;
  std::string_view bytes() const;
  Compound compound() const;
  /// Of a list, or of an array of any width.
  Sequence items() const;
};

/// The items of a list or an array, to be taken once each, in order.
class Sequence {
 public:
  Sequence(Tag first, std::int64_t size) : next_(first), size_(size) {}

  std::int64_t size() const { return size_; }
  bool done() const { return taken_ == size_; }
  Tag next();
  Compound next_compound();
  std::int64_t next_integer();

 private:
  void count_one();

  Tag next_;  // Its payload runs on to the end of the last item.
  std::int64_t size_;
  std::int64_t taken_ = 0;
};

class Compound {
 public:
  explicit Compound(std::vector<Tag> members) : members_(std::move(members)) {}

  const std::vector<Tag>& members() const { return members_; }
  std::optional<Tag> find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name).has_value(); }
  Tag operator[](std::string_view name) const;

 private:
  std::vector<Tag> members_;
};

bool looks_like_nbt(std::string_view bytes);

/// Takes a tag with its type and name, of which a subchunk has several in a row.
Tag take_named(ByteReader& reader);

/// Reads Java's big-endian form or Bedrock's little-endian one. `bytes` must outlive the tags.
Compound read_root(std::string_view bytes);

}  // namespace tiptoe::structures::nbt
