#include "server/live/admin/bans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/files/files.hpp"
#include "server/base/secrets.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::admin {
namespace {

// Its text is the browser, a space and the address, and is empty once the ban is lifted.
constexpr const char* ban_kind = "ban";

/// The secret itself would give its reader that player's seat.
std::string browser_hash(std::string_view secret) {
  return secret.empty() ? "" : config::sha256_hex(secret);
}

}  // namespace

Banned::Banned(const std::vector<Ban>& bans) {
  for (const Ban& ban : bans) {
    if (!ban.browser.empty()) browsers_.insert(ban.browser);
    if (!ban.address.empty()) addresses_.insert(ban.address);
  }
}

bool Banned::includes(std::string_view browser_secret, std::string_view address) const {
  return addresses_.contains(address) ||
         (!browsers_.empty() && browsers_.contains(browser_hash(browser_secret)));
}

Ban Bans::add(std::string name, std::string_view browser_secret, std::string address,
              std::chrono::milliseconds length) {
  const std::int64_t now = storage::now_unix_ms();
  Ban ban{.id = fmt::format("{:016x}", secure_random()),
          .name = std::move(name),
          .browser = browser_hash(browser_secret),
          .address = std::move(address),
          .from_unix_ms = now,
          .until_unix_ms = now + length.count()};
  notes_.write({.kind = ban_kind,
                .key = ban.id,
                .text = ban.browser + " " + ban.address,
                .names = {ban.name},
                .unix_ms = ban.from_unix_ms,
                .expires_unix_ms = ban.until_unix_ms});
  return ban;
}

bool Bans::lift(const std::string& id) {
  const auto note = notes_.find(ban_kind, id);
  if (!note || note->text.empty()) return false;
  notes_.write({.kind = ban_kind, .key = id, .expires_unix_ms = note->expires_unix_ms});
  return true;
}

std::vector<Ban> Bans::list() const {
  std::vector<Ban> bans;
  for (const storage::Note& note : notes_.list(ban_kind)) {
    const std::size_t space = note.text.find(' ');
    if (space == std::string::npos || note.names.empty()) continue;
    bans.push_back({note.key, note.names.front(), note.text.substr(0, space),
                    note.text.substr(space + 1), note.unix_ms, note.expires_unix_ms});
  }
  std::ranges::sort(bans, std::greater(), &Ban::from_unix_ms);
  return bans;
}

const std::shared_ptr<const Banned>& Bans::banned() {
  if (const std::uint64_t version = notes_.version(ban_kind); version != version_) {
    version_ = version;
    banned_ = std::make_shared<Banned>(list());
  }
  return banned_;
}

}  // namespace tiptoe::admin
