#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "server/live/storage/database.hpp"

namespace tiptoe::storage {

/// What the database and the archive must know of each other, so that no time links to a recording
/// that is not there. Any thread may call it.
class ReplayLinks {
 public:
  /// For as long as a result waits to be saved, its recording may yet be ranked.
  void hold(const std::string& id);
  void release(const std::string& id);
  /// Nothing while the database cannot be read.
  void set_ranked(const std::optional<std::vector<BoardReplays>>& boards);
  /// Replaces the links of one board.
  void update_ranked(const BoardReplays& board);
  /// Nothing while the database cannot be read.
  std::optional<std::size_t> ranked_count() const;
  bool must_keep(const std::string& id) const;

  void note_lost(const std::string& id);
  bool is_lost(const std::string& id) const;
  /// The lost recordings that a board still links to.
  std::vector<std::string> broken() const;

 private:
  /// With the mutex held.
  void replace_links(const BoardReplays& replays);

  mutable std::mutex mutex_;
  std::unordered_multiset<std::string> held_;
  bool is_known_ = false;
  std::unordered_multiset<std::string> ranked_;
  std::map<std::tuple<std::string, std::string, int>, std::vector<std::string>> ranked_by_board_;
  std::unordered_set<std::string> lost_;
  std::deque<std::string> lost_in_order_;
};

}  // namespace tiptoe::storage
