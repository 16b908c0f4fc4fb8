#pragma once

#include <cstdint>

#include "minigames/round_state.hpp"

namespace tiptoe::replay {

/// Changes with any bit of the players, the guards, the objectives or the events. Recordings hold
/// it, so what goes into it is part of their format.
std::uint32_t state_checksum(const RoundState& state);

}  // namespace tiptoe::replay
