#pragma once

#include <string>

#include "minigames/round_state.hpp"
#include "minigames/stage.hpp"

namespace tiptoe::scenario {

/// The state after a tick, as one JSON object and a line break. Roles and objectives are the
/// stage's.
void append_trace_line(std::string& text, const RoundState& state, const Stage& stage = {});

/// A tick's events, as a JSON array.
void append_events(std::string& text, const std::vector<Event>& events);

}  // namespace tiptoe::scenario
