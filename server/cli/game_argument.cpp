#include "server/cli/game_argument.hpp"

#include "config/game/load_game.hpp"
#include "server/rounds/daily/draw.hpp"

namespace tiptoe::cli {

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
  Result<config::Game> game = config::load_game(name_or_path);
  if (!game) return game;
  if (!game->daily) {
    return arguments.has("--day") ? fail("--day: " + game->name + " is not a daily game") : game;
  }
  return day_of(arguments)
      .and_then([](daily::Day day) { return daily::draw_day(day); })
      .map([&](const daily::Draw& draw) { return with_draw(std::move(*game), draw); });
}

}  // namespace tiptoe::cli
