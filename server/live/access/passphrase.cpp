#include "server/live/access/passphrase.hpp"

#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>

#include "config/files/files.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace tiptoe::access {
namespace {

constexpr std::size_t key_digits = 32;
constexpr std::size_t serial_digits = 16;
constexpr std::size_t max_remembered = 50'000;
constexpr std::size_t max_typed_characters = 400;

std::string hash_of_words(std::string_view typed) {
  return config::sha256_hex(folded(clean_text(typed, max_typed_characters)));
}

/// Slow, because a pass is seen in links and in proxies' logs, and should not give the words away.
std::string key_for(std::string_view words_hash) {
  constexpr int rounds = 100'000;
  constexpr std::string_view salt = "tiptoe pass";
  std::array<unsigned char, key_digits / 2> key{};
  if (PKCS5_PBKDF2_HMAC(words_hash.data(), static_cast<int>(words_hash.size()),
                        reinterpret_cast<const unsigned char*>(salt.data()), salt.size(), rounds,
                        EVP_sha256(), key.size(), key.data()) != 1) {
    throw std::runtime_error("cannot derive a key from the passphrase");
  }
  return fmt::format("{:02x}", fmt::join(key, ""));
}

void remember(std::unordered_set<std::string>& memory, std::string text) {
  if (memory.size() == max_remembered) memory.clear();
  memory.insert(std::move(text));
}

}  // namespace

bool Passphrase::change(std::string_view words, int guesses_per_minute) {
  guesses_per_minute_ = guesses_per_minute;
  std::string hash = words.empty() ? "" : hash_of_words(words);
  if (hash == words_hash_) return false;
  key_ = words.empty() ? "" : key_for(hash);
  words_hash_ = std::move(hash);
  proven_passes_.clear();
  wrong_keys_.clear();
  return is_set();
}

// The right answer is refused too once the allowance is spent, or else guessing could go on.
Verdict Passphrase::try_words(std::string_view words, const net::Caller& caller, Time now) {
  if (!is_set()) return Verdict::right;
  if (guesses_.is_spent(caller, guesses_per_minute_, now)) return Verdict::too_many_guesses;
  if (same_secret(hash_of_words(words), words_hash_)) return Verdict::right;
  guesses_.charge(caller, guesses_per_minute_, now);
  return Verdict::wrong;
}

Verdict Passphrase::try_pass(std::string_view pass, const net::Caller& caller, Time now) {
  if (!is_set()) return Verdict::right;
  if (pass.size() != key_digits + serial_digits) return Verdict::wrong;
  if (proven_passes_.contains(std::string(pass))) return Verdict::right;
  if (guesses_.is_spent(caller, guesses_per_minute_, now)) return Verdict::too_many_guesses;
  std::string key(pass.substr(0, key_digits));
  if (same_secret(key, key_)) {
    remember(proven_passes_, std::string(pass));
    return Verdict::right;
  }
  if (!wrong_keys_.contains(key)) guesses_.charge(caller, guesses_per_minute_, now);
  remember(wrong_keys_, std::move(key));
  return Verdict::wrong;
}

std::string Passphrase::new_pass() {
  if (!is_set()) return "";
  std::string pass = fmt::format("{}{:016x}", key_, secure_random());
  remember(proven_passes_, pass);
  return pass;
}

}  // namespace tiptoe::access
