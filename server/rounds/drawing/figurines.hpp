#pragma once

#include "minigames/stage.hpp"
#include "server/rounds/drawing/diorama.hpp"

namespace tiptoe {

/// The guards at their posts, a player at the spawn, the objectives and the props.
void draw_figurines(Diorama& diorama, const Map& map, const Stage& stage);

}  // namespace tiptoe
