#pragma once

#include "config/files/sources.hpp"
#include "config/game/game.hpp"
#include "server/cli/command.hpp"
#include "server/rounds/daily/day.hpp"

namespace tiptoe::cli {

Parameter config_parameter();
/// The folder that --config names, if it is given.
Result<config::Folder> config_folder_of(const Arguments& arguments);
/// Loads a game, whose name is looked up in --config first.
Result<config::Game> load_named_game(const std::string& name_or_path, const Arguments& arguments);

Parameter day_parameter();
/// What --day names, or else today.
Result<daily::Day> day_of(const Arguments& arguments);

/// Loads a named game. A daily one is drawn for its day, and any other refuses --day.
Result<config::Game> load_game_on_day(const std::string& name_or_path, const Arguments& arguments);

}  // namespace tiptoe::cli
