#pragma once

#include "server/live/admin/routes.hpp"

namespace tiptoe::admin {

/// A room's code, game, phase and members.
Json room_summary(const rooms::RoomView& view);
/// That, and where its players and guards are and who sees whom.
Json room_detail(const rooms::RoomView& view);

}  // namespace tiptoe::admin
