#pragma once

#include "minigames/round_state.hpp"
#include "minigames/stage.hpp"

namespace tiptoe::bots {

/// By rope: which sneaker seems to have it in mind, or `nobody`. The nearest pair of a sneaker and
/// an open rope go together, then the nearest of the rest, so friends who stand together split up.
std::vector<int> rope_claims(const RoundState& state, std::span<const Objective> ropes);

}  // namespace tiptoe::bots
