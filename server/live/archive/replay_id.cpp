#include "server/live/archive/replay_id.hpp"

#include <openssl/rand.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace tiptoe::replay {
namespace {

constexpr std::string_view id_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t random_letters = 20;
constexpr std::size_t check_letters = 4;
constexpr std::size_t max_id_letters = 64;

std::string check_of(std::string_view text) {
  auto crc = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
  std::string check;
  for (; check.size() < check_letters; crc /= id_alphabet.size()) {
    check += id_alphabet[crc % id_alphabet.size()];
  }
  return check;
}

bool is_id_letter(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z') || letter == '-' || letter == '_';
}

}  // namespace

std::string new_replay_id(std::string_view node_id) {
  std::array<unsigned char, random_letters> random{};
  if (RAND_bytes(random.data(), random.size()) != 1) {
    throw std::runtime_error("the system has no secure source of randomness");
  }
  std::string id(node_id);
  for (const unsigned char byte : random) id += id_alphabet[byte % id_alphabet.size()];
  return id + check_of(id);
}

bool is_replay_id(std::string_view text) {
  return text.size() >= random_letters + check_letters && text.size() <= max_id_letters &&
         std::ranges::all_of(text, is_id_letter) &&
         text.ends_with(check_of(text.substr(0, text.size() - check_letters)));
}

}  // namespace tiptoe::replay
