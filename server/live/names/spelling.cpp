#include "server/live/names/spelling.hpp"

#include <utf8proc.h>

#include <utility>

#include "server/live/names/look_alikes.hpp"

namespace tiptoe::names {
namespace {

bool is_between(char32_t character, utf8proc_category_t first, utf8proc_category_t last) {
  const utf8proc_category_t category = utf8proc_category(static_cast<int>(character));
  return category >= first && category <= last;
}

bool is_gap(char32_t character) {
  const bool is_blank = is_between(character, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_CF);
  const bool is_punctuation = is_between(character, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO);
  const bool passes_for_letter = character == '@' || character == '!' || character == '*';
  return is_blank || (is_punctuation && !passes_for_letter);
}

/// Thai, Chinese and Japanese put no spaces between words.
bool is_written_unspaced(char32_t character) {
  return (character >= 0xe00 && character <= 0xe7f) || (character >= 0x3040 && character <= 0x9fff);
}

Glyph glyph_of(char32_t character) {
  std::u32string readings = readings_of(character);
  const bool is_fancy_letter = character > 0xffff && readings.size() > 1;
  return {.readings = std::move(readings),
          .is_letter =
              is_fancy_letter || is_between(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_MC),
          .is_capital = is_between(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LU)};
}

void read_in_context(Glyph& before, Glyph& glyph, char32_t next) {
  const bool is_sudden_capital = glyph.is_capital && !before.is_capital;
  glyph.begins_word = glyph.follows_gap || is_sudden_capital || !glyph.is_letter ||
                      !before.is_letter || is_written_unspaced(glyph.plain()) ||
                      is_written_unspaced(before.plain());
  if (glyph.follows_gap) return;
  if (is_sudden_capital && glyph.plain() == 'i') glyph.readings += 'l';
  // Only where no vowel follows, or else Twinkle would not be spared.
  if (glyph.plain() == 'l' && std::u32string_view(U"aeiouy").find(next) == std::u32string::npos)
    glyph.readings += 'i';
  if (glyph.plain() == before.plain()) {
    glyph.is_drawn_out = next == glyph.plain() || before.is_drawn_out || glyph.plain() == 'i' ||
                         glyph.plain() == 'u';
  } else if (before.plain() == 'r' && glyph.plain() == 'n') {
    before.readings += 'm';
    glyph.readings += 'm';
    glyph.is_drawn_out = true;
  }
}

}  // namespace

Spelling spell(std::string_view text) {
  Spelling glyphs;
  bool follows_gap = false;
  for (const char32_t character : decomposed(text)) {
    if (is_accent(character)) {
      if (!glyphs.empty()) glyphs.back().has_accent = true;
    } else if (is_gap(character)) {
      follows_gap = true;
    } else {
      glyphs.push_back(glyph_of(character));
      glyphs.back().follows_gap = std::exchange(follows_gap, false);
    }
  }
  if (!glyphs.empty()) glyphs.front().begins_word = true;
  for (std::size_t at = 1; at < glyphs.size(); ++at)
    read_in_context(glyphs[at - 1], glyphs[at],
                    at + 1 < glyphs.size() ? glyphs[at + 1].plain() : 0);
  return glyphs;
}

}  // namespace tiptoe::names
