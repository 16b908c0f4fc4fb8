#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace tiptoe::storage {

/// What the database and the archive must know of each other, so that no time links to a recording
/// that is not there. Any thread may call it.
class ReplayLinks {
 public:
  using Ids = std::unordered_set<std::string>;

  /// For as long as a result waits to be saved, its recording may yet be ranked.
  void hold(const std::string& id);
  void release(const std::string& id);
  /// Nothing while the database cannot be read.
  void set_ranked(std::optional<Ids> ids);
  bool must_keep(const std::string& id) const;

  void note_lost(const std::string& id);
  bool is_lost(const std::string& id) const;
  /// The lost recordings that a board still links to.
  std::vector<std::string> broken() const;

 private:
  mutable std::mutex mutex_;
  std::unordered_multiset<std::string> held_;
  std::optional<Ids> ranked_;
  Ids lost_;
  std::deque<std::string> lost_in_order_;
};

}  // namespace tiptoe::storage
