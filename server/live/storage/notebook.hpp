#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "server/live/storage/erasures.hpp"

namespace tiptoe::storage {

/// A small fact that outlasts a restart and that every node of a cluster comes to know.
struct Note {
  std::string kind;  ///< One that begins with "own_" stays on its node.
  std::string key;
  std::string text{};
  /// Players' names go here and never into the text, so that an erasure finds them.
  std::vector<std::string> names{};
  /// When its subject began. An erasure from then on covers the names. It is now, if left at 0.
  std::int64_t unix_ms = 0;
  std::int64_t expires_unix_ms = 0;  ///< 0 is never.
  std::int64_t revision = 0;         ///< Of two notes with one kind and key, the higher stands.

  bool is_shared() const { return !kind.starts_with("own_"); }
  bool operator==(const Note&) const = default;
};

/// A server's notes, in memory. Store keeps them on the disk within a second, and NoteSync carries
/// them through a cluster. Any thread may call it.
class Notebook {
 public:
  using Id = std::pair<std::string, std::string>;  ///< A kind and a key.
  using Revisions = std::map<Id, std::int64_t>;

  /// What a copy of the notebook must do to be like it.
  struct Changes {
    std::vector<Note> newer;
    Revisions gone;

    bool empty() const { return newer.empty() && gone.empty(); }
    void apply_to(Revisions& copy) const;
  };

  /// Replaces any note of that kind and key, on every node. Gives its revision. To take a note back
  /// write another, since a node that was down would bring back one that is merely dropped.
  std::int64_t write(Note note);
  /// Takes a note from the disk or from another node, unless a later one is here.
  void merge(Note note);

  std::optional<Note> find(const std::string& kind, const std::string& key) const;
  /// In order of key.
  std::vector<Note> list(const std::string& kind, const std::string& key_prefix = {}) const;
  /// Grows whenever a note of that kind changes, so it says when to make a summary again.
  std::uint64_t version(const std::string& kind) const;
  /// Likewise for all kinds.
  std::uint64_t version() const;

  /// Drops the lowest keys of a kind until `count` are left, and any from before `oldest_unix_ms`.
  void trim(const std::string& kind, std::size_t count, std::int64_t oldest_unix_ms = 0);
  void drop_expired(std::int64_t now_unix_ms);

  /// Takes a name out of every note, and notes that all who keep names must do likewise.
  void erase_name(std::string_view name, std::int64_t unix_ms);
  /// Whether these would change any note.
  bool is_touched_by(const Erasures& erasures) const;
  /// The same object until there is another erasure.
  std::shared_ptr<const Erasures> erasures() const;

  Changes changes_for(const Revisions& copy) const;

 private:
  struct Kind {
    std::map<std::string, Note> notes;
    std::uint64_t version = 0;
  };

  // With the mutex held.
  const Note* held(const std::string& kind, const std::string& key) const;
  void put(Note note);
  void add_erasure(const Note& erasure);
  void erase_from(Note& note) const;

  mutable std::mutex mutex_;
  std::map<std::string, Kind> kinds_;
  std::shared_ptr<const Erasures> erasures_ = std::make_shared<Erasures>();
};

/// The kind of note whose key is the fingerprint of an erased name.
inline constexpr const char* erasure_kind = "erasure";

}  // namespace tiptoe::storage
