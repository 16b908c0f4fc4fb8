#include "server/live/storage/notebook.hpp"

#include <algorithm>

#include "server/base/secrets.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::storage {
namespace {

/// The time, with chance to part two nodes that write in one millisecond. A double holds it whole.
std::int64_t revision_at(std::int64_t unix_ms) {
  constexpr std::int64_t steps = 1000;
  return unix_ms * steps + static_cast<std::int64_t>(secure_random() % steps);
}

}  // namespace

void Notebook::Changes::apply_to(Revisions& copy) const {
  for (const Note& note : newer) copy[{note.kind, note.key}] = note.revision;
  for (const auto& [id, revision] : gone) copy.erase(id);
}

std::int64_t Notebook::write(Note note) {
  const std::int64_t now = now_unix_ms();
  if (note.unix_ms == 0) note.unix_ms = now;
  const std::scoped_lock lock(mutex_);
  const Note* earlier = held(note.kind, note.key);
  const std::int64_t revision =
      std::max(revision_at(now), earlier == nullptr ? 0 : earlier->revision + 1);
  note.revision = revision;
  put(std::move(note));
  return revision;
}

void Notebook::merge(Note note) {
  if (note.expires_unix_ms != 0 && note.expires_unix_ms <= now_unix_ms()) return;
  const std::scoped_lock lock(mutex_);
  const Note* earlier = held(note.kind, note.key);
  if (earlier == nullptr || earlier->revision < note.revision) put(std::move(note));
}

const Note* Notebook::held(const std::string& kind, const std::string& key) const {
  const auto of_kind = kinds_.find(kind);
  if (of_kind == kinds_.end()) return nullptr;
  const auto found = of_kind->second.notes.find(key);
  return found == of_kind->second.notes.end() ? nullptr : &found->second;
}

void Notebook::put(Note note) {
  if (note.kind == erasure_kind) add_erasure(note);
  erase_from(note);
  Kind& kind = kinds_[note.kind];
  ++kind.version;
  Note& place = kind.notes[note.key];
  place = std::move(note);
}

void Notebook::add_erasure(const Note& erasure) {
  const auto all = std::make_shared<Erasures>(*erasures_);
  all->add(erasure.key, erasure.unix_ms);
  erasures_ = all;
  for (auto& [name, kind] : kinds_) {
    for (auto& [key, note] : kind.notes) {
      const std::int64_t before = note.revision;
      if (note.unix_ms <= erasure.unix_ms) erase_from(note);
      if (note.revision != before) ++kind.version;
    }
  }
}

// Every node comes to the same revision, which replaces the one with the name wherever that is.
void Notebook::erase_from(Note& note) const {
  note.revision += erasures_->apply(note.names, note.unix_ms);
}

std::optional<Note> Notebook::find(const std::string& kind, const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  const Note* note = held(kind, key);
  return note == nullptr ? std::nullopt : std::optional(*note);
}

std::vector<Note> Notebook::list(const std::string& kind, const std::string& key_prefix) const {
  const std::scoped_lock lock(mutex_);
  std::vector<Note> listed;
  const auto of_kind = kinds_.find(kind);
  if (of_kind == kinds_.end()) return listed;
  const auto& notes = of_kind->second.notes;
  for (auto at = notes.lower_bound(key_prefix);
       at != notes.end() && at->first.starts_with(key_prefix); ++at) {
    listed.push_back(at->second);
  }
  return listed;
}

std::uint64_t Notebook::version(const std::string& kind) const {
  const std::scoped_lock lock(mutex_);
  const auto found = kinds_.find(kind);
  return found == kinds_.end() ? 0 : found->second.version;
}

std::uint64_t Notebook::version() const {
  const std::scoped_lock lock(mutex_);
  std::uint64_t sum = 0;
  for (const auto& [name, kind] : kinds_) sum += kind.version;
  return sum;
}

void Notebook::trim(const std::string& kind, std::size_t count, std::int64_t oldest_unix_ms) {
  const std::scoped_lock lock(mutex_);
  auto& [notes, version] = kinds_[kind];
  for (; notes.size() > count; ++version) notes.erase(notes.begin());
  version += std::erase_if(
      notes, [&](const auto& entry) { return entry.second.unix_ms < oldest_unix_ms; });
}

void Notebook::drop_expired(std::int64_t now_unix_ms) {
  const std::scoped_lock lock(mutex_);
  for (auto& [name, kind] : kinds_) {
    kind.version += std::erase_if(kind.notes, [&](const auto& entry) {
      return entry.second.expires_unix_ms != 0 && entry.second.expires_unix_ms <= now_unix_ms;
    });
  }
}

void Notebook::erase_name(std::string_view name, std::int64_t unix_ms) {
  write({.kind = erasure_kind, .key = Erasures::fingerprint_of(name), .unix_ms = unix_ms});
}

bool Notebook::is_touched_by(const Erasures& erasures) const {
  const auto is_touched = [&](const auto& entry) {
    return std::ranges::any_of(entry.second.names, [&](const std::string& name) {
      return erasures.cover(name, entry.second.unix_ms);
    });
  };
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(
      kinds_, [&](const auto& kind) { return std::ranges::any_of(kind.second.notes, is_touched); });
}

std::shared_ptr<const Erasures> Notebook::erasures() const {
  const std::scoped_lock lock(mutex_);
  return erasures_;
}

Notebook::Changes Notebook::changes_for(const Revisions& copy) const {
  Changes changes;
  auto theirs = copy.begin();
  const std::scoped_lock lock(mutex_);
  // Both are in the same order, so one pass compares them.
  for (const auto& [name, kind] : kinds_) {
    for (const auto& [key, note] : kind.notes) {
      const auto their_order = [&, own = std::tie(note.kind, note.key)] {
        if (theirs == copy.end()) return std::strong_ordering::greater;
        return std::tie(theirs->first.first, theirs->first.second) <=> own;
      };
      while (std::is_lt(their_order())) changes.gone.insert(*theirs++);
      const bool is_held = std::is_eq(their_order());
      if (!is_held || theirs->second < note.revision) changes.newer.push_back(note);
      if (is_held) ++theirs;
    }
  }
  changes.gone.insert(theirs, copy.end());
  return changes;
}

}  // namespace tiptoe::storage
