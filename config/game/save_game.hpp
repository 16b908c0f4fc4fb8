#pragma once

#include <filesystem>
#include <string_view>

#include "common/result.hpp"
#include "config/game/game_parts.hpp"
#include "config/json/edit.hpp"

namespace tiptoe::config {

/// The settings that a game's file holds now, which may not be in force yet.
Result<SettingTable> saved_game_settings(const std::filesystem::path& folder, const Game& game);

/// Each setting that a nested JSON object names, with its value.
Result<std::vector<KeyChange>> settings_named(const Game& game, std::string_view settings_json);

/// Writes settings, given as a nested JSON object, into a game's file in a config folder and keeps
/// the file's comments. A shipped game gets a file there. Only values that differ from the file's
/// are written, and nothing is unless the game still loads. The caller then loads the catalog
/// again, whose `parts` spare this check from building the map.
Result<void> save_game_settings(const std::filesystem::path& folder, const Game& game,
                                std::string_view settings_json,
                                const std::shared_ptr<GameParts>& parts = nullptr);

}  // namespace tiptoe::config
