#include "server/rounds/scenario/read_game.hpp"

#include <fmt/format.h>

#include "config/game/load_game.hpp"
#include "server/rounds/daily/draw.hpp"

namespace tiptoe::scenario {
namespace {

config::Game on_its_day(const config::Field& root, config::Game game) {
  if (!game.daily) {
    root["day"].reject("is only for a daily game on its own map");
    return game;
  }
  const std::optional<std::string> text = root["day"].text();
  const Result<daily::Draw> draw =
      (text ? daily::parse_day(*text) : daily::today()).and_then([](daily::Day day) {
        return daily::draw_day(day);
      });
  if (draw) return with_draw(std::move(game), *draw);
  root[text ? "day" : "game"].reject(draw.error().message);
  return game;
}

/// The shipped files that a scenario comes to by name, such as "games/vault.json".
std::vector<std::string> shipped_files_of(const config::Field& root,
                                          const config::Folder& config_folder) {
  std::vector<std::string> files;
  config::Diagnostics ignored;
  const auto open_if_shipped = [&](std::string_view kind, const config::Field& name) {
    if (!name.is(config::JsonKind::text)) return config::SharedDocument();
    const std::string file = fmt::format("{}/{}.json", kind, name.text().value_or(""));
    if (config_folder && config::may_exist(*config_folder / file)) return config::SharedDocument();
    config::SharedDocument shipped = config::open_shipped(file, ignored);
    if (shipped) files.push_back(file);
    return shipped;
  };
  const config::SharedDocument game = open_if_shipped("games", root["game"]);
  open_if_shipped("maps",
                  game && !root["map"] ? config::Field(*game, ignored)["map"] : root["map"]);
  return files;
}

/// A test in a config folder is nearly always meant for that folder's game and map.
void warn_of_replacement(const config::Field& root, const config::Folder& config_folder) {
  const config::Folder& own = root.document().folder();
  if (!own) return;
  std::error_code error;
  for (const std::string& file : shipped_files_of(root, config_folder)) {
    for (auto folder = std::filesystem::canonical(*own / ".", error); folder.has_relative_path();
         folder = folder.parent_path()) {
      if (!std::filesystem::exists(folder / file, error)) continue;
      return root["game"].warn(fmt::format("plays the shipped {}; to play {}, {} --config {}", file,
                                           (folder / file).string(), config_folder ? "give" : "add",
                                           folder.string()));
    }
  }
}

}  // namespace

std::optional<config::Game> read_game(const config::Field& root,
                                      const config::Folder& config_folder) {
  auto game =
      config::derive_game(root.required("game"), root["settings"], root["map"], config_folder);
  if (!game) return std::nullopt;
  warn_of_replacement(root, config_folder);
  return on_its_day(root, std::move(*game));
}

}  // namespace tiptoe::scenario
