#include "config/files/watcher.hpp"

namespace tiptoe::config {

void Watcher::watch(FileStamps stamps) {
  reported_ = stamps;
  latest_ = std::move(stamps);
}

bool Watcher::poll(Time now) {
  bool one_vanished = false;
  for (auto& [path, latest] : latest_) {
    std::string stamp = stamp_of(path);
    if (stamp.empty() && !reported_.at(path).empty()) one_vanished = true;
    if (stamp == latest) continue;
    latest = std::move(stamp);
    latest_since_ = now;
  }
  if (latest_ == reported_) return false;
  if (now - latest_since_ < (one_vanished ? absent_settle_time : settle_time)) return false;
  reported_ = latest_;
  return true;
}

}  // namespace tiptoe::config
