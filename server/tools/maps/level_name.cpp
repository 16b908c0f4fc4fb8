#include "server/tools/maps/level_name.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>

#include "config/files/files.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/encoding.hpp"

namespace tiptoe::maps {
namespace {

constexpr std::size_t name_hash_digits = 6;
constexpr int as_written = UTF8PROC_COMPOSE | UTF8PROC_STRIPCC;
constexpr int as_plain_letters =
    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD | UTF8PROC_LUMP;

/// A file's name is bytes, which an old archive may have left in Windows-1252.
std::string normalized(std::string_view bytes, int options) {
  const std::string text = config::decode_text(bytes).value_or("");
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  return {mapped, mapped + size};
}

}  // namespace

std::string level_name_from(std::string_view text) {
  std::string name;
  bool gap = false;
  bool lost_letters = false;
  for (const unsigned char letter : normalized(text, as_plain_letters)) {
    const bool kept = std::isalnum(letter) != 0;
    if (kept && gap && !name.empty()) name += '_';
    if (kept) name += static_cast<char>(letter);
    gap = !kept;
    lost_letters |= letter > 0x7f;
  }
  const std::string hash =
      lost_letters
          ? "_" + config::sha256_hex(normalized(text, as_written)).substr(0, name_hash_digits)
          : "";
  return (name.empty() ? "level" : name.substr(0, max_level_name_letters - hash.size())) + hash;
}

std::optional<std::string> level_title_from(std::string_view stem) {
  const auto is_plain = [](unsigned char letter) {
    return std::islower(letter) != 0 || std::isdigit(letter) != 0 || letter == '_' || letter == '-';
  };
  if (std::ranges::all_of(stem, is_plain)) return std::nullopt;
  const std::string whole = normalized(stem, as_written);
  std::string title;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view character = config::take_character(rest);
    if (title.size() + character.size() > config::max_title_bytes) break;
    title += character;
  }
  if (title.find_first_not_of(' ') == std::string::npos) return std::nullopt;
  return title;
}

}  // namespace tiptoe::maps
