#pragma once

#include "config/game/game.hpp"
#include "server/tools/editor/chore.hpp"

// What whole rounds show of a level. client/src/editor/replies.ts has the shapes.
namespace tiptoe::editor {

std::string heat_json(const config::Game& game, bool crouching, std::optional<double> floor_y,
                      const Chore::Pause& pause);
/// Each strategy's tally, and its routes on the first seeds.
Result<std::string> bots_json(const config::Game& game, int seeds, const Chore::Pause& pause);
/// The guards on each tick of a round with no player.
std::string watch_json(const config::Game& game);

}  // namespace tiptoe::editor
