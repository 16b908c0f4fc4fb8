#include <iostream>

#include "config/check.hpp"
#include "config/server/server_notes.hpp"
#include "config/settings/settings.hpp"
#include "server/cli/command.hpp"
#include "server/cli/game_argument.hpp"

namespace tiptoe::cli {
namespace {

Result<Exit> print_effective_settings(const std::string& path, const Arguments& arguments) {
  if (std::error_code error; std::filesystem::is_directory(path, error)) {
    return fail(path + ": is a folder, and --print takes one game: a name or a game file");
  }
  const Result<config::Game> game = load_game_on_day(path, arguments);
  if (!game) return tl::unexpected(game.error());
  std::cout << config::settings_to_json(game->settings) << '\n';
  return Exit::success;
}

Result<Exit> run_check(const Arguments& arguments) {
  const std::string path = *arguments.text("PATH");
  if (arguments.has("--print")) return print_effective_settings(path, arguments);
  if (arguments.has("--day")) return fail("--day: goes with --print, which shows the day's par");
  const Result<config::CheckReport> report = config::check(path, config::process_variable_names());
  if (!report) return tl::unexpected(report.error());
  for (const std::string& note : report->notes) std::cerr << "note: " << note << '\n';
  print_warnings(report->warnings);
  std::cout << report->summary;
  return Exit::success;
}

const Registration check_registration([] {
  return Command{
      .name = "check",
      .summary = "Find the mistakes in a config, and say what its numbers mean",
      .parameters = {{.name = "PATH",
                      .help = "A config folder, a game, map or server file, or a shipped game",
                      .required = true},
                     {.name = "--print",
                      .help = "Write only the game's effective settings, as JSON",
                      .kind = Parameter::Kind::flag},
                     day_parameter()},
      .examples = {"tiptoe check my-config", "tiptoe check my-config/games/vault.json",
                   "tiptoe check azrael_sneak --print"},
      .run = run_check};
});

}  // namespace
}  // namespace tiptoe::cli
