#pragma once

#include "server/rounds/recording/events.hpp"

namespace tiptoe::replay {

/// By seat, who sat there last up to a tick. A seat that was never named has an empty name.
std::vector<std::string> names_at(const Recording& recording, int tick);

/// What `replay info` prints.
std::string summary_text(const Recording& recording, std::span<const RecordedEvent> events);
std::string summary_json(const Recording& recording, std::span<const RecordedEvent> events);

/// Says that a recording stops early and why, or is empty for a whole one.
std::string shortfall_of(const Recording& recording);

}  // namespace tiptoe::replay
