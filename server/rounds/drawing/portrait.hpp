#pragma once

#include "config/game/game.hpp"
#include "server/rounds/drawing/canvas.hpp"

namespace tiptoe {

/// A picture of a game, from its map. The work is bounded, however large the map is.
Canvas draw_portrait(const config::Game& game, Pixel size);

}  // namespace tiptoe
