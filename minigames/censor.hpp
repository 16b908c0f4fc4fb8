#pragma once

#include "minigames/seat_set.hpp"

namespace tiptoe {

/// How long before a role could see a player its view has them, so that nobody pops in.
inline constexpr double reveal_lead_seconds = 0.25;

/// Makes `view` the round as a role knows it. Given the same `view` each tick, it seldom allocates.
///
/// A `hidden` player is absent, and of their standing only the role and the team are left. Their
/// events and cues are dropped and what they carry is gone, but an objective or the round that they
/// finish is still told of, with no name. Progress on objectives is left at 0, since only the game
/// knows whose it is. Blocks and devices are as they are.
void censor(const RoundState& whole, SeatSet hidden, RoundState& view);

}  // namespace tiptoe
