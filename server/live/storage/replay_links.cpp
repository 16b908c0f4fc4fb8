#include "server/live/storage/replay_links.hpp"

namespace tiptoe::storage {
namespace {

// Enough for every round under way. A result that waits longer has had its link cut by then.
constexpr std::size_t max_lost_ids = 16'384;

}  // namespace

void ReplayLinks::hold(const std::string& id) {
  if (id.empty()) return;
  const std::scoped_lock lock(mutex_);
  held_.insert(id);
}

void ReplayLinks::release(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  held_.extract(id);
}

void ReplayLinks::set_ranked(const std::optional<std::vector<BoardReplays>>& boards) {
  const std::scoped_lock lock(mutex_);
  is_known_ = boards.has_value();
  ranked_.clear();
  ranked_by_board_.clear();
  if (!boards) return;
  for (const BoardReplays& board : *boards) replace_links(board);
}

void ReplayLinks::update_ranked(const BoardReplays& board) {
  const std::scoped_lock lock(mutex_);
  replace_links(board);
}

void ReplayLinks::replace_links(const BoardReplays& replays) {
  const auto& [game, rules_hash, party_size] = replays.board;
  std::vector<std::string>& ids = ranked_by_board_[{game, rules_hash, party_size}];
  for (const std::string& id : ids) ranked_.extract(id);
  ids = replays.ids;
  ranked_.insert(ids.begin(), ids.end());
}

std::optional<std::size_t> ReplayLinks::ranked_count() const {
  const std::scoped_lock lock(mutex_);
  return is_known_ ? std::optional(ranked_.size()) : std::nullopt;
}

bool ReplayLinks::must_keep(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  return !is_known_ || ranked_.contains(id) || held_.contains(id);
}

void ReplayLinks::note_lost(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (lost_.insert(id).second) lost_in_order_.push_back(id);
  if (lost_in_order_.size() <= max_lost_ids) return;
  lost_.erase(lost_in_order_.front());
  lost_in_order_.pop_front();
}

bool ReplayLinks::is_lost(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  return lost_.contains(id);
}

std::vector<std::string> ReplayLinks::broken() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> ids;
  if (lost_.empty()) return ids;
  for (const std::string& id : ranked_) {
    if (lost_.contains(id)) ids.push_back(id);
  }
  return ids;
}

}  // namespace tiptoe::storage
