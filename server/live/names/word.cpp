#include "server/live/names/word.hpp"

#include <algorithm>
#include <bitset>

namespace tiptoe::names {
namespace {

/// A word this long is seldom inside another by chance.
constexpr std::size_t unmistakable_letters = 7;
/// In a shorter word an accent makes the difference, as between péter and Peter.
constexpr std::size_t letters_that_need_no_accent = 6;
constexpr std::size_t most_letters = 63;

bool is_starred(std::string_view text) {
  return text.size() > 2 && text.starts_with('*') && text.ends_with('*');
}

std::uint64_t bit_of(char32_t letter) { return std::uint64_t{1} << (letter % 64); }

}  // namespace

std::uint64_t letter_bits(const Spelling& name) {
  std::uint64_t bits = 0;
  for (const Glyph& glyph : name) {
    for (const char32_t letter : glyph.readings) bits |= bit_of(letter);
  }
  return bits;
}

Word::Word(std::string_view text)
    : letters_(spell(is_starred(text) ? text.substr(1, text.size() - 2) : text)),
      is_unmistakable_(is_starred(text) || size() >= unmistakable_letters) {
  if (size() > most_letters) letters_.resize(most_letters);
  for (const Glyph& letter : letters_) bits_ |= bit_of(letter.plain());
}

bool Word::has_letters() const { return std::ranges::any_of(letters_, &Glyph::is_letter); }

bool Word::fits(const Glyph& glyph, std::size_t place) const {
  const Glyph& wanted = letters_[place];
  return glyph.reads_as(wanted.plain()) &&
         (glyph.has_accent || !wanted.has_accent || size() >= letters_that_need_no_accent);
}

std::vector<Span> Word::find_in(const Spelling& name) const {
  using Progress = std::bitset<most_letters + 1>;  // How many letters may have been read so far.
  std::vector<Span> found;
  for (std::size_t begin = 0; begin < name.size() && size() > 0; ++begin) {
    if (!fits(name[begin], 0)) continue;
    Progress progress = Progress().set(1);
    for (std::size_t at = begin + 1; progress.any(); ++at) {
      if (progress[size()]) found.push_back({begin, at});
      if (at == name.size()) break;
      const Glyph& glyph = name[at];
      Progress next;
      for (std::size_t read = 1; read <= size(); ++read) {
        if (!progress[read]) continue;
        const bool repeats = (glyph.is_drawn_out || is_unmistakable_) && fits(glyph, read - 1);
        if (repeats || (!glyph.is_letter && read < size())) next.set(read);
        if (read < size() && fits(glyph, read)) next.set(read + 1);
      }
      progress = next;
    }
  }
  return found;
}

}  // namespace tiptoe::names
