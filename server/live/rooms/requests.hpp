#pragma once

#include "server/live/rooms/round_cycle.hpp"

namespace tiptoe::rooms {

/// Reads all that a connected member has sent in this tick, and does what they may ask for.
void handle_requests(Member& member, Roster& roster, RoundCycle& cycle, const ActiveConfig& active,
                     bool is_public);

}  // namespace tiptoe::rooms
