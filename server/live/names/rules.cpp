#include "server/live/names/rules.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "server/live/names/lists.hpp"
#include "server/live/names/word.hpp"

namespace tiptoe::names {
namespace {

// What people put round a word to make a name of it. Anything else makes it another word.
constexpr auto openings = std::to_array<std::u32string_view>(
    {U"x", U"big", U"dumb", U"fat", U"mega", U"mr", U"my", U"super", U"your"});
constexpr auto endings = std::to_array<std::u32string_view>(
    {U"x", U"s", U"z", U"bag", U"boy", U"eater", U"face", U"girl", U"head", U"hole", U"licker",
     U"lord", U"lover", U"master", U"sucker"});

// The short words of the built-in lists that no innocent name holds.
constexpr auto unmistakable_words =
    std::to_array<std::string_view>({"bitch", "dildo", "faggot", "fuck", "jizz", "merde", "mierda",
                                     "nigga", "nigger", "pussy", "putain", "vagina", "whore"});

std::span<const Glyph> glyphs_in(const Spelling& name, Span span) {
  return std::span(name).subspan(span.begin, span.end - span.begin);
}

bool is_edge(const Spelling& name, std::size_t at) {
  return at == name.size() || name[at].begins_word;
}

bool spells(const Spelling& name, std::size_t begin, std::u32string_view letters) {
  return begin + letters.size() <= name.size() &&
         std::ranges::equal(glyphs_in(name, {begin, begin + letters.size()}), letters, {},
                            &Glyph::plain);
}

bool may_begin(const Spelling& name, std::size_t at) {
  return is_edge(name, at) || std::ranges::any_of(openings, [&](std::u32string_view opening) {
           return opening.size() <= at && spells(name, at - opening.size(), opening) &&
                  may_begin(name, at - opening.size());
         });
}

bool may_end(const Spelling& name, std::size_t at) {
  return is_edge(name, at) || std::ranges::any_of(endings, [&](std::u32string_view ending) {
           return spells(name, at, ending) && may_end(name, at + ending.size());
         });
}

bool has_gap(const Spelling& name, Span span) {
  return std::ranges::any_of(glyphs_in(name, span).subspan(1), &Glyph::follows_gap);
}

/// Such as "Ana L" or "Ana 1".
bool is_name_and_initial(const Spelling& name, Span span) {
  const std::span<const Glyph> glyphs = glyphs_in(name, span);
  return glyphs.size() == 4 && glyphs[0].is_capital && !glyphs[1].is_capital &&
         !has_gap(name, {span.begin, span.end - 1}) && glyphs[3].follows_gap &&
         (glyphs[3].is_capital || !glyphs[3].is_letter);
}

/// Whether a reader would see the word there, and not just its letters.
bool stands_out(const Word& word, const Spelling& name, Span span) {
  // A number is only a number, whatever its digits look like.
  if (word.has_letters() && std::ranges::none_of(glyphs_in(name, span), &Glyph::is_letter))
    return false;
  if (word.is_unmistakable()) return !has_gap(name, span) || may_begin(name, span.begin);
  return may_begin(name, span.begin) && may_end(name, span.end) && !is_name_and_initial(name, span);
}

std::vector<Span> sightings(const std::vector<Word>& words, const Spelling& name) {
  std::vector<Span> seen;
  const std::uint64_t bits = letter_bits(name);
  for (const Word& word : words) {
    if (!word.may_be_in(bits)) continue;
    for (const Span& span : word.find_in(name)) {
      if (stands_out(word, name, span)) seen.push_back(span);
    }
  }
  return seen;
}

/// With nothing round it but digits and signs.
bool is_whole_name(const Word& word, const Spelling& name) {
  return std::ranges::any_of(word.find_in(name), [&](const Span& span) {
    return std::ranges::none_of(glyphs_in(name, {0, span.begin}), &Glyph::is_letter) &&
           std::ranges::none_of(glyphs_in(name, {span.end, name.size()}), &Glyph::is_letter);
  });
}

bool is_made_up(std::string_view name) {
  // A room numbers those who have the same name.
  const bool is_numbered =
      name.size() > 2 && name[name.size() - 2] == ' ' && name.back() >= '2' && name.back() <= '9';
  if (is_numbered) name.remove_suffix(2);
  return std::ranges::count(made_up_names(), name) > 0;
}

void add_built_in(std::vector<Word>& words, std::string_view language) {
  for (const std::string& text : offensive_words(language)) {
    Word word(std::ranges::count(unmistakable_words, text) > 0 ? "*" + text + "*" : text);
    // Two Latin letters are as often somebody's initials.
    const bool is_latin = static_cast<unsigned char>(text.front()) < 0x80;
    if (word.size() > 2 || !is_latin) words.push_back(std::move(word));
  }
}

}  // namespace

struct Rules::Words {
  std::vector<Word> listed;
  std::vector<Word> allowed;
  std::vector<Word> blocked;
  std::vector<Word> reserved;
};

Rules::Rules(const config::NameSettings& settings) : made_up_only_(settings.made_up_only) {
  const auto words_of = [](const std::vector<std::string>& texts) {
    return std::vector<Word>(texts.begin(), texts.end());
  };
  Words words{.allowed = words_of(settings.allowed_words),
              .blocked = words_of(settings.blocked_words),
              .reserved = words_of(settings.reserved)};
  for (const std::string& language : settings.word_lists) add_built_in(words.listed, language);
  words_ = std::make_shared<const Words>(std::move(words));
}

bool Rules::allows(std::string_view name) const {
  if (made_up_only_ && !is_made_up(name)) return false;
  const Spelling spelling = spell(name);
  const auto is_taken = [&](const Word& reserved) { return is_whole_name(reserved, spelling); };
  if (std::ranges::any_of(words_->reserved, is_taken)) return false;

  const std::vector<Span> allowed = sightings(words_->allowed, spelling);
  // An allowed word excuses an operator's own blocked one only by being longer.
  const auto all_are_excused = [&](const std::vector<Word>& words, bool by_itself) {
    return std::ranges::all_of(sightings(words, spelling), [&](const Span& seen) {
      return std::ranges::any_of(allowed, [&](const Span& excuse) {
        return excuse.holds(seen) && (by_itself || !seen.holds(excuse));
      });
    });
  };
  return all_are_excused(words_->blocked, false) && all_are_excused(words_->listed, true);
}

std::string Rules::make_up(std::uint64_t random_bits) const {
  const std::vector<std::string>& names = made_up_names();
  const std::size_t first = random_bits % names.size();
  for (std::size_t step = 0; step < names.size(); ++step) {
    const std::string& name = names[(first + step) % names.size()];
    if (allows(name)) return name;
  }
  return names[first];
}

}  // namespace tiptoe::names
