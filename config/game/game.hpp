#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "minigames/minigame.hpp"

namespace tiptoe::config {

/// A game file, loaded and checked. A round keeps the one that it started with.
struct Game {
  std::string name;  ///< The file's name without ".json".
  std::string title;
  std::string description;
  const GameType* type = nullptr;
  SettingTable settings;
  std::shared_ptr<const Map> map;
  std::shared_ptr<const Rules> rules;
  std::string map_hash;          ///< Of the map's content, however its file was written.
  std::string rules_hash;        ///< Of the type, the settings and the map. Times are ranked by it.
  std::filesystem::path file{};  ///< Empty for a shipped game.
  std::vector<std::string> warnings{};  ///< Set by `load_game`, for its caller to show.
};

}  // namespace tiptoe::config
