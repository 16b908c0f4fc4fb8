#pragma once

#include <functional>

#include "server/rounds/recording/recording.hpp"

namespace tiptoe::replay {

struct Divergence {
  int tick = 0;
  /// What the recording shows on that tick and today's rules do not. It may be empty: the packets
  /// are rounded, and the checksum is not.
  std::vector<std::string> differences{};
};

/// Plays a recording's inputs again, and gives the first tick whose state differs, if any does.
/// `progress` is told the share that is done.
Result<std::optional<Divergence>> verify(const Recording& recording,
                                         const std::function<void(double)>& progress = {});

}  // namespace tiptoe::replay
