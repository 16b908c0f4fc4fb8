#include "server/live/rooms/directory.hpp"

namespace tiptoe::rooms {

bool Listing::welcomes_strangers() const {
  const bool abandoned = connected_players == 0 && phase != protocol::Phase::waiting;
  return is_public && players < seats && !abandoned;
}

bool Directory::add(const std::string& code, const Listing& listing) {
  const std::scoped_lock lock(mutex_);
  const bool added = entries_.try_emplace(code, Entry{listing}).second;
  if (added) ++rooms_by_shard_[listing.shard];
  return added;
}

void Directory::update(const std::string& code, const Listing& listing) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = entries_.find(code); found != entries_.end())
    found->second.listing = listing;
}

void Directory::remove(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  erase(entries_.find(code));
}

bool Directory::remove_if_unclaimed(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  if (found != entries_.end() && found->second.claims > 0) return false;
  erase(found);
  return true;
}

void Directory::erase(Entries::iterator entry) {
  if (entry == entries_.end()) return;
  --rooms_by_shard_[entry->second.listing.shard];
  entries_.erase(entry);
}

std::optional<Listing> Directory::find(const std::string& code) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  if (found == entries_.end()) return std::nullopt;
  return found->second.listing;
}

std::optional<Listing> Directory::claim(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  if (found == entries_.end()) return std::nullopt;
  ++found->second.claims;
  return found->second.listing;
}

std::optional<std::string> Directory::best_match(std::string_view game) const {
  const std::scoped_lock lock(mutex_);
  std::optional<std::string> best;
  std::pair best_appeal(false, -1);
  for (const auto& [code, entry] : entries_) {
    if (!entry.listing.is_public || entry.listing.game != game) continue;
    Listing room = entry.listing;
    room.players += entry.claims;
    room.connected_players += entry.claims;
    const std::pair appeal(room.phase != protocol::Phase::results, room.connected_players);
    if (!room.welcomes_strangers() || appeal <= best_appeal) continue;
    best = code;
    best_appeal = appeal;
  }
  return best;
}

void Directory::arrived(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = entries_.find(code); found != entries_.end()) --found->second.claims;
}

Listings Directory::listings() const {
  const std::scoped_lock lock(mutex_);
  Listings listings;
  for (const auto& [code, entry] : entries_)
    listings.emplace_hint(listings.end(), code, entry.listing);
  return listings;
}

int Directory::size() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(entries_.size());
}

int Directory::rooms_on(int shard) const {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_by_shard_.find(shard);
  return found == rooms_by_shard_.end() ? 0 : found->second;
}

}  // namespace tiptoe::rooms
