#include "server/cli/game_argument.hpp"

#include "config/game/load_game.hpp"
#include "server/rounds/daily/draw.hpp"

namespace tiptoe::cli {

Parameter config_parameter() {
  return {.name = "--config",
          .help = "A config folder, whose games and maps come before the shipped ones",
          .placeholder = "DIR"};
}

Result<config::Folder> config_folder_of(const Arguments& arguments) {
  const auto folder = arguments.text("--config");
  if (!folder) return std::nullopt;
  if (std::error_code error; !std::filesystem::is_directory(*folder, error))
    return fail(*folder + ": is not a folder; `tiptoe init` makes one");
  return config::Folder(*folder);
}

Result<config::Game> load_named_game(const std::string& name_or_path, const Arguments& arguments) {
  return config_folder_of(arguments).and_then(
      [&](const config::Folder& folder) { return config::load_game(name_or_path, folder); });
}

Parameter day_parameter() {
  return {.name = "--day",
          .help = "For a daily game: the date (default today, in UTC)",
          .placeholder = "YYYY-MM-DD"};
}

Result<daily::Day> day_of(const Arguments& arguments) {
  const auto text = arguments.text("--day");
  if (!text) return daily::today();
  const Result<daily::Day> day = daily::parse_day(*text);
  return day ? day : fail("--day: " + day.error().message);
}

Result<config::Game> load_game_on_day(const std::string& name_or_path, const Arguments& arguments) {
  Result<config::Game> game = load_named_game(name_or_path, arguments);
  if (!game) return game;
  if (!game->daily) {
    return arguments.has("--day") ? fail("--day: " + game->name + " is not a daily game") : game;
  }
  return day_of(arguments)
      .and_then([](daily::Day day) { return daily::draw_day(day); })
      .map([&](const daily::Draw& draw) { return with_draw(std::move(*game), draw); });
}

}  // namespace tiptoe::cli
