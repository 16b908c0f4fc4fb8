#pragma once

#include <cstdint>

#include "server/live/names/spelling.hpp"

namespace tiptoe::names {

/// Glyphs of a name, from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool holds(const Span& other) const { return begin <= other.begin && other.end <= end; }
};

/// One bit for each letter that a name can be read to hold. Several letters share a bit.
std::uint64_t letter_bits(const Spelling& name);

/// A word or a phrase to look for.
class Word {
 public:
  /// Between asterisks, it is one that no innocent word holds.
  explicit Word(std::string_view text);

  std::size_t size() const { return letters_.size(); }
  bool has_letters() const;
  /// Whether it counts inside a longer word too.
  bool is_unmistakable() const { return is_unmistakable_; }

  /// Rules out nearly every name, at a tiny part of the cost of `find_in`.
  bool may_be_in(std::uint64_t name_bits) const { return (bits_ & ~name_bits) == 0; }

  /// Each stretch of the name that can be read as this, whatever stands round it.
  std::vector<Span> find_in(const Spelling& name) const;

 private:
  bool fits(const Glyph& glyph, std::size_t place) const;

  Spelling letters_;
  bool is_unmistakable_;
  std::uint64_t bits_ = 0;
};

}  // namespace tiptoe::names
