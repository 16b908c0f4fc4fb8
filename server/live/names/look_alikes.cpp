#include "server/live/names/look_alikes.hpp"

#include <utf8proc.h>

#include <array>
#include <unordered_map>

#include "server/live/names/lists.hpp"

namespace tiptoe::names {
namespace {

using LookAlikes = std::unordered_map<char32_t, std::u32string>;

char32_t lower(char32_t character) { return utf8proc_tolower(static_cast<int>(character)); }
char32_t upper(char32_t character) { return utf8proc_toupper(static_cast<int>(character)); }

void add_confusables(LookAlikes& table) {
  for (const auto& [character, prototype] : confusable_characters()) {
    const std::u32string from = decomposed(character);
    std::u32string to = decomposed(prototype);
    std::erase_if(to, is_accent);
    if (to == U"rn") to = U"m";
    if (from.size() != 1 || from[0] < 0x80 || to.size() != 1) continue;
    // Unicode files every upright stroke under l.
    table[from[0]] += to == U"l" ? U"il" : std::u32string(1, lower(to[0]));
  }
}

/// The alphabets that neither a normal form nor the confusables lead back to Latin.
void add_fancy_alphabets(LookAlikes& table) {
  constexpr std::u32string_view small_capitals = U"ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";
  for (char32_t index = 0; index < small_capitals.size(); ++index) {
    for (const char32_t fancy :
         {small_capitals[index], static_cast<char32_t>(U'🅐' + index),
          static_cast<char32_t>(U'🅰' + index), static_cast<char32_t>(U'🇦' + index)}) {
      table[fancy] += static_cast<char32_t>(U'a' + index);
    }
  }
}

const LookAlikes& look_alikes() {
  static const LookAlikes all = [] {
    LookAlikes table{{'0', U"o"}, {'1', U"il"}, {'3', U"e"},  {'4', U"a"}, {'5', U"s"},
                     {'7', U"t"}, {'8', U"b"},  {'9', U"g"},  {'@', U"a"}, {'$', U"s"},
                     {'+', U"t"}, {'!', U"il"}, {'|', U"il"}, {'v', U"u"}, {'*', U"aeiou"}};
    add_confusables(table);
    add_fancy_alphabets(table);
    return table;
  }();
  return all;
}

}  // namespace

std::u32string decomposed(std::string_view text) {
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  constexpr std::size_t longest_decomposition = 18;
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    if (size <= 0) continue;
    std::array<utf8proc_int32_t, longest_decomposition> parts{};
    const auto count =
        utf8proc_decompose_char(character, parts.data(), parts.size(), options, nullptr);
    if (count > 0 && count <= std::ssize(parts))
      characters.append(parts.begin(), parts.begin() + count);
  }
  return characters;
}

bool is_accent(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<int>(character));
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

std::u32string readings_of(char32_t character) {
  std::u32string readings(1, lower(character));
  // In both cases, since a Cyrillic т passes for t only by way of its capital.
  for (const char32_t form : {lower(character), upper(character)}) {
    if (const auto found = look_alikes().find(form); found != look_alikes().end())
      readings += found->second;
  }
  return readings;
}

}  // namespace tiptoe::names
