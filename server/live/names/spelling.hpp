#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiptoe::names {

/// One character of a name, as a reader might take it.
struct Glyph {
  std::u32string readings;  ///< The first is itself, in lower case and with no accent.
  bool is_letter = false;
  bool is_capital = false;
  bool has_accent = false;
  bool follows_gap = false;   ///< A space or punctuation.
  bool begins_word = false;   ///< After a gap, at a capital, or between letters and digits.
  bool is_drawn_out = false;  ///< It repeats the one before, as no ordinary spelling does.

  char32_t plain() const { return readings.front(); }
  bool reads_as(char32_t letter) const { return readings.find(letter) != std::u32string::npos; }
};

using Spelling = std::vector<Glyph>;

/// Without its spaces and punctuation.
Spelling spell(std::string_view text);

}  // namespace tiptoe::names
