#pragma once

#include <optional>
#include <string_view>

#include "config/files/sources.hpp"
#include "config/game/game.hpp"

namespace tiptoe::config {

/// A game by its name or its file's path. One that cannot be played is refused. Names of games and
/// maps are looked up in `config_folder` before the shipped ones.
Result<Game> load_game(std::string_view name_or_path, const Folder& config_folder = std::nullopt);

/// A scenario's game, which need not be playable. `game` holds a name, a path or a game in place;
/// `settings` is merged over its settings and `map` replaces its map, where they are present.
std::optional<Game> derive_game(const Field& game, const Field& settings, const Field& map,
                                const Folder& config_folder = std::nullopt);

/// A recording's game, from what `settings_to_json` and `map_to_json` wrote. It reads no file.
Result<Game> restore_game(std::string_view name, std::string_view type,
                          std::string_view settings_json, std::string_view map_json,
                          std::shared_ptr<const script::Program> program = nullptr);

/// Makes `rules` and the hashes anew, for a game whose settings or map were set in code.
Game with_rules(Game game);

}  // namespace tiptoe::config
