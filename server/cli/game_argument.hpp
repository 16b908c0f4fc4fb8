#pragma once

#include "config/game/game.hpp"
#include "server/cli/command.hpp"
#include "server/rounds/daily/day.hpp"

namespace tiptoe::cli {

Parameter day_parameter();
/// What --day names, or else today.
Result<daily::Day> day_of(const Arguments& arguments);

/// Loads a game. A daily one is drawn for its day, and any other refuses --day.
Result<config::Game> load_game_on_day(const std::string& name_or_path, const Arguments& arguments);

}  // namespace tiptoe::cli
