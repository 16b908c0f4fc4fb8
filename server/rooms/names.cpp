#include "server/rooms/names.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace tiptoe::rooms {
namespace {

struct CodePoints {
  char32_t first;
  char32_t last;
};

constexpr auto blank_characters = std::to_array<CodePoints>({{'\t', '\r'},
                                                             {' ', ' '},
                                                             {0xa0, 0xa0},
                                                             {0x1680, 0x1680},
                                                             {0x2000, 0x200a},
                                                             {0x2028, 0x2029},
                                                             {0x202f, 0x202f},
                                                             {0x205f, 0x205f},
                                                             {0x3000, 0x3000}});

// Controls, surrogates, fillers and changes of direction. The two joiners, which Persian and emoji
// need, count as marks instead.
constexpr auto hidden_characters = std::to_array<CodePoints>({{0, 0x1f},
                                                              {0x7f, 0x9f},
                                                              {0xad, 0xad},
                                                              {0x61c, 0x61c},
                                                              {0x115f, 0x1160},
                                                              {0x200b, 0x200b},
                                                              {0x200e, 0x200f},
                                                              {0x202a, 0x202e},
                                                              {0x2060, 0x206f},
                                                              {0x3164, 0x3164},
                                                              {0xd800, 0xdfff},
                                                              {0xfeff, 0xfeff},
                                                              {0xffa0, 0xffa0},
                                                              {0xfff0, 0xffff},
                                                              {0xe0000, 0xffffffff}});

constexpr auto mark_characters = std::to_array<CodePoints>({{0x300, 0x36f},
                                                            {0x1ab0, 0x1aff},
                                                            {0x1dc0, 0x1dff},
                                                            {0x200c, 0x200d},
                                                            {0x20d0, 0x20ff},
                                                            {0xfe00, 0xfe0f}});
constexpr int max_marks_in_a_row = 3;

bool among(std::span<const CodePoints> ranges, char32_t character) {
  return std::ranges::any_of(ranges, [&](CodePoints range) {
    return character >= range.first && character <= range.last;
  });
}

struct Character {
  char32_t value = 0;  // 0 for a byte that begins no valid character.
  std::size_t bytes = 1;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};
  char32_t value = lead & (0x7f >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xc0) != 0x80) return {};
    value = value << 6 | (next & 0x3f);
  }
  constexpr auto least_by_bytes = std::to_array<char32_t>({0, 0, 0x80, 0x800, 0x10000});
  return value < least_by_bytes[bytes] ? Character{} : Character{value, bytes};
}

}  // namespace

std::string clean_text(std::string_view text, std::size_t max_characters) {
  std::string clean;
  int marks = 0;
  for (std::size_t count = 0; !text.empty() && count < max_characters;) {
    const auto [value, size] = first_character(text);
    std::string_view bytes = text.substr(0, size);
    text.remove_prefix(size);
    if (among(blank_characters, value)) {
      if (clean.empty() || clean.back() == ' ') continue;
      bytes = " ";
    } else if (among(hidden_characters, value)) {
      continue;
    }
    marks = among(mark_characters, value) ? marks + 1 : 0;
    if (marks > (clean.empty() ? 0 : max_marks_in_a_row)) continue;
    clean += bytes;
    ++count;
  }
  if (clean.ends_with(' ')) clean.pop_back();
  return clean;
}

std::string normal_code(std::string_view typed) {
  constexpr std::size_t max_characters = 32;
  std::string code;
  for (const char letter : clean_text(typed, max_characters)) {
    if (letter == ' ' || letter == '-') continue;
    code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return code;
}

std::string make_code(char node, std::uint64_t random_bits) {
  constexpr std::string_view alphabet = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
  constexpr std::size_t length = 7;
  std::string code = normal_code({&node, 1});
  for (; code.size() < length; random_bits /= alphabet.size()) {
    code += alphabet[random_bits % alphabet.size()];
  }
  return code;
}

std::string make_token(const std::function<std::uint64_t()>& random) {
  const std::uint64_t first_half = random();
  return fmt::format("{:016x}{:016x}", first_half, random());
}

bool same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && CRYPTO_memcmp(one.data(), other.data(), one.size()) == 0;
}

}  // namespace tiptoe::rooms
