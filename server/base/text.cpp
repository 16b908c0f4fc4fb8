#include "server/base/text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace tiptoe {
namespace {

constexpr int max_marks_in_a_row = 3;

enum class Ink : std::uint8_t { letter, mark, blank, none };

Ink ink_of(utf8proc_int32_t character) {
  constexpr utf8proc_int32_t empty_braille_cell = 0x2800;
  if ((character >= '\t' && character <= '\r') || character == empty_braille_cell) {
    return Ink::blank;
  }
  // The two joiners, which Persian and emoji need.
  if (character == 0x200c || character == 0x200d) return Ink::mark;
  const utf8proc_property_t& property = *utf8proc_get_property(character);
  switch (property.category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return Ink::blank;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
      return Ink::mark;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
      return Ink::none;
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
      // The library may be older than an emoji, and knows the places that are kept for them.
      return property.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ? Ink::letter
                                                                              : Ink::none;
    default:
      return property.ignorable ? Ink::none : Ink::letter;
  }
}

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::string clean_text(std::string_view text, std::size_t max_characters) {
  std::string clean;
  int marks = 0;
  for (std::size_t count = 0; !text.empty() && count < max_characters;) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &character);
    const std::string_view bytes = text.substr(0, size > 0 ? size : 1);
    text.remove_prefix(bytes.size());
    const Ink ink = size > 0 ? ink_of(character) : Ink::none;
    const bool begins_word = clean.empty() || clean.back() == ' ';
    if (ink == Ink::none || (ink != Ink::letter && begins_word)) continue;
    marks = ink == Ink::mark ? marks + 1 : 0;
    if (marks > max_marks_in_a_row) continue;
    clean += ink == Ink::blank ? " " : bytes;
    ++count;
  }
  if (clean.ends_with(' ')) clean.pop_back();
  return clean;
}

std::string folded(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(unsigned_bytes(text), std::ssize(text), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace tiptoe
