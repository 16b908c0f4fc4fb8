#pragma once

#include <deque>
#include <mutex>
#include <string>

namespace tiptoe::rooms {

struct ScriptError {
  std::string game;
  std::string message;
  std::string replay_id;
  std::int64_t unix_ms = 0;
};

/// The latest mistakes that ended a round, for the admin page. Any thread may use it.
class ScriptErrors {
 public:
  void add(ScriptError error) {
    const std::scoped_lock lock(mutex_);
    errors_.push_front(std::move(error));
    if (errors_.size() > most_kept) errors_.pop_back();
  }

  std::deque<ScriptError> newest_first() const {
    const std::scoped_lock lock(mutex_);
    return errors_;
  }

 private:
  static constexpr std::size_t most_kept = 50;

  mutable std::mutex mutex_;
  std::deque<ScriptError> errors_;
};

}  // namespace tiptoe::rooms
