#pragma once

#include <string>

#include "minigames/round_state.hpp"

namespace tiptoe::scenario {

/// The state after a tick, as one JSON object and a line break.
void append_trace_line(std::string& text, const RoundState& state);

/// A tick's events, as a JSON array.
void append_events(std::string& text, const std::vector<Event>& events);

}  // namespace tiptoe::scenario
