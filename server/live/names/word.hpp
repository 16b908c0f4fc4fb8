#pragma once

#include "server/live/names/spelling.hpp"

namespace tiptoe::names {

/// Glyphs of a name, from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool holds(const Span& other) const { return begin <= other.begin && other.end <= end; }
};

/// A word or a phrase to look for.
class Word {
 public:
  /// Between asterisks, it is one that no innocent word holds.
  explicit Word(std::string_view text);

  std::size_t size() const { return letters_.size(); }
  bool has_letters() const;
  /// Whether it counts inside a longer word too.
  bool is_unmistakable() const { return is_unmistakable_; }

  /// Each stretch of the name that can be read as this, whatever stands round it.
  std::vector<Span> find_in(const Spelling& name) const;

 private:
  bool fits(const Glyph& glyph, std::size_t place) const;

  Spelling letters_;
  bool is_unmistakable_;
};

}  // namespace tiptoe::names
