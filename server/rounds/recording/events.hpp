#pragma once

#include "server/rounds/recording/recording.hpp"

namespace tiptoe::replay {

struct RecordedEvent {
  int tick = 0;
  EventType type = EventType::noise;
  int player = nobody;
  Vec3 position{};
  std::string cause{};
};

/// Read from a recording's packets, with no simulation.
Result<std::vector<RecordedEvent>> events_of(const Recording& recording);

}  // namespace tiptoe::replay
