#pragma once

#include <chrono>

#include "config/files/file_stamp.hpp"

namespace tiptoe::config {

/// Notices changes to files by looking, which also works on network and container mounts.
class Watcher {
 public:
  using Time = std::chrono::steady_clock::time_point;

  static constexpr std::chrono::milliseconds settle_time{300};
  /// An editor that saves by renaming leaves the file absent for a while.
  static constexpr std::chrono::milliseconds absent_settle_time{1500};

  /// From now on, watches these files for a difference from these stamps.
  void watch(FileStamps stamps);

  /// True once for each change, when the files have stopped changing.
  bool poll(Time now);

 private:
  FileStamps reported_;
  FileStamps latest_;
  Time latest_since_{};
};

}  // namespace tiptoe::config
