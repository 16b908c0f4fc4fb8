#pragma once

#include <unordered_set>

#include "server/net/allowance.hpp"

namespace tiptoe::access {

enum class Verdict : std::uint8_t { right, wrong, too_many_guesses };

/// A server's passphrase, and the passes that stand for it. A pass is a key that is derived from
/// the passphrase, so that every node takes it, and then a random serial number. For one thread.
class Passphrase {
 public:
  using Time = net::Allowance::Time;

  /// Whether that ends anybody's access. An empty one lets everybody in.
  bool change(std::string_view words, int guesses_per_minute);
  bool is_set() const { return !key_.empty(); }

  /// Case and extra spaces do not matter.
  Verdict try_words(std::string_view words, const net::Caller& caller, Time now);
  Verdict try_pass(std::string_view pass, const net::Caller& caller, Time now);
  std::string new_pass();

 private:
  std::string words_hash_;
  std::string key_;
  int guesses_per_minute_ = 1;
  net::Allowance guesses_;
  /// These work even while a neighbour behind the same address has used up the guesses.
  std::unordered_set<std::string> proven_passes_;
  /// A whole class that comes back with last week's passes makes one guess.
  std::unordered_set<std::string> wrong_keys_;
};

}  // namespace tiptoe::access
