#include "server/live/rooms/names.hpp"

#include <fmt/format.h>

#include <unordered_set>

namespace tiptoe::rooms {

std::string distinct_name(std::string_view typed, std::span<const std::string_view> taken) {
  std::unordered_set<std::string> looks;
  for (const std::string_view other : taken) looks.insert(folded(other));
  std::string name = clean_text(typed, max_name_characters);
  for (int number = 2; looks.contains(folded(name)); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = clean_text(typed, max_name_characters - suffix.size()) + suffix;
  }
  return name;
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

}  // namespace tiptoe::rooms
