#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tiptoe::storage {

/// What stands in for a name that an operator removed.
inline constexpr std::string_view removed_name = "Anonymous";

/// The names that operators have erased, known only by their fingerprints. An erasure covers the
/// rounds that had begun by its date, so a namesake who comes later is left alone.
class Erasures {
 public:
  /// A hash, which is the same in any letter case or width.
  static std::string fingerprint_of(std::string_view name);
  /// Of one name at any date, to find out what has it.
  static Erasures of(std::string_view name);

  void add(const std::string& fingerprint, std::int64_t unix_ms);

  /// When the name was last erased.
  std::optional<std::int64_t> date_of(std::string_view name) const;
  bool cover(std::string_view name, std::int64_t began_unix_ms) const;
  bool may_cover(std::int64_t began_unix_ms) const {
    return !empty() && began_unix_ms <= latest_unix_ms_;
  }
  /// Replaces the names that are covered, and gives their count.
  int apply(std::vector<std::string>& names, std::int64_t began_unix_ms) const;

  bool empty() const { return dates_.empty(); }
  /// Differs for any other set of erasures.
  std::string digest() const;

 private:
  std::map<std::string, std::int64_t> dates_;
  std::int64_t latest_unix_ms_ = 0;
};

}  // namespace tiptoe::storage
