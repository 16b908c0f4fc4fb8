#include "server/live/storage/erasures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/files/files.hpp"
#include "server/base/text.hpp"

namespace tiptoe::storage {
namespace {

/// A room calls a second Fox "Fox 2".
bool has_room_number(std::string_view name) {
  return name.size() > 2 && name[name.size() - 2] == ' ' && name.back() >= '2' &&
         name.back() <= '9';
}

}  // namespace

std::string Erasures::fingerprint_of(std::string_view name) {
  return config::sha256_hex("tiptoe erased " + folded(clean_text(name, name.size())));
}

Erasures Erasures::of(std::string_view name) {
  Erasures erasure;
  erasure.add(fingerprint_of(name), INT64_MAX);
  return erasure;
}

void Erasures::add(const std::string& fingerprint, std::int64_t unix_ms) {
  dates_[fingerprint] = std::max(dates_[fingerprint], unix_ms);
  latest_unix_ms_ = std::max(latest_unix_ms_, unix_ms);
}

std::optional<std::int64_t> Erasures::date_of(std::string_view name) const {
  if (empty() || name == removed_name) return std::nullopt;
  const auto look_up = [&](std::string_view text) {
    const auto found = dates_.find(fingerprint_of(text));
    return found == dates_.end() ? std::nullopt : std::optional(found->second);
  };
  if (!has_room_number(name)) return look_up(name);
  return std::max(look_up(name), look_up(name.substr(0, name.size() - 2)));
}

bool Erasures::cover(std::string_view name, std::int64_t began_unix_ms) const {
  return may_cover(began_unix_ms) && date_of(name) >= began_unix_ms;
}

int Erasures::apply(std::vector<std::string>& names, std::int64_t began_unix_ms) const {
  int count = 0;
  for (std::string& name : names) {
    if (!cover(name, began_unix_ms)) continue;
    name = removed_name;
    ++count;
  }
  return count;
}

std::string Erasures::digest() const {
  std::string all;
  for (const auto& [fingerprint, unix_ms] : dates_)
    all += fmt::format("{} {}\n", fingerprint, unix_ms);
  return config::sha256_hex(all);
}

}  // namespace tiptoe::storage
