#pragma once

#include "minigames/round_state.hpp"

// What a player with an `aim_range` means by a click, a tap or a press.
namespace tiptoe::script {

bool is_within_aim(const PlayerState& player, Vec3 spot, double range);

/// What a press of interact points at: a rival who is near and in front, or else the top of the
/// first blocks in the way, or else the ground.
Vec3 spot_ahead(const RoundState& round, const World& world, int seat, double range);

/// The player of another role who has settled in that block, or else the nearest who is about
/// there, or `nobody`.
int rival_at(const RoundState& round, int seat, Vec3 spot);

}  // namespace tiptoe::script
