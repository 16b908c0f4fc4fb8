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

/// A test in a config folder is nearly always meant for that folder's game.
void warn_of_replacement(const config::Field& name) {
  const config::Folder& own = name.document().folder();
  if (!own || !name.is(config::JsonKind::text)) return;
  const std::string file = fmt::format("games/{}.json", name.text().value_or(""));
  if (!config::shipped_bytes(file)) return;
  std::error_code error;
  for (auto folder = std::filesystem::canonical(*own / ".", error); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (!std::filesystem::exists(folder / file, error)) continue;
    return name.warn(fmt::format("is the shipped game; to play {}, add --config {}",
                                 (folder / file).string(), folder.string()));
  }
}

}  // namespace

std::optional<config::Game> read_game(const config::Field& root,
                                      const config::Folder& config_folder) {
  auto game =
      config::derive_game(root.required("game"), root["settings"], root["map"], config_folder);
  if (!game) return std::nullopt;
  if (!config_folder) warn_of_replacement(root["game"]);
  return on_its_day(root, std::move(*game));
}

}  // namespace tiptoe::scenario
