#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "minigames/script/program.hpp"

namespace tiptoe::config {

struct Looks;

inline constexpr std::string_view shipped_daily_game = "daily";

/// `traps` also walks each map, to warn of what `find_traps` finds, and looks for misspelt calls.
enum class Scrutiny : std::uint8_t { usual, traps };

/// A game file, loaded and checked. A round keeps the one that it started with.
struct Game {
  std::string name;  ///< The file's name without ".json".
  std::string title;
  std::string description;
  const GameType* type = nullptr;
  std::shared_ptr<const script::Program> script{};  ///< Of a scripted game, whose type it holds.
  SettingTable settings;
  std::shared_ptr<const Map> map;
  std::shared_ptr<const Rules> rules;
  std::string map_hash;          ///< Of the map's content, however its file was written.
  std::string rules_hash;        ///< Of the type, script, settings and map. Times are ranked by it.
  std::filesystem::path file{};  ///< Empty for a shipped game.
  std::vector<std::string> warnings{};   ///< Set by `load_game`, for its caller to show.
  std::shared_ptr<const Looks> looks{};  ///< Null where the client's own serve.

  /// Its map and seed are drawn for each day, by server/rounds/daily. Until then its map is bare.
  bool daily = false;
  std::string day{};                    ///< Of a daily game, such as "2026-12-25".
  std::optional<std::uint64_t> seed{};  ///< Of every round. The rules hash covers it.
  std::string undrawn_hash{};           ///< The rules hash before the draw: the same on every day.

  bool awaits_draw() const { return daily && !seed; }
};

}  // namespace tiptoe::config
