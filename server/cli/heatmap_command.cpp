#include <fmt/format.h>

#include "config/files/files.hpp"
#include "server/cli/command.hpp"
#include "server/cli/game_argument.hpp"
#include "server/rounds/recording/catches.hpp"
#include "server/tools/heatmap/picture.hpp"
#include "server/tools/heatmap/summary.hpp"
#include "server/tools/progress.hpp"

namespace tiptoe::cli {
namespace {

heatmap::Exposure measure_with_progress(const Rules& rules, bool crouching,
                                        std::optional<double> floor_y) {
  ProgressBar progress("Watching the guards");
  return heatmap::measure_exposure(
      rules, crouching, [&](double share) { progress.show(share); }, floor_y);
}

Result<Exit> run_heatmap(const Arguments& arguments) {
  const Result<config::Game> game = load_game_on_day(*arguments.text("GAME"), arguments);
  if (!game) return tl::unexpected(game.error());
  print_warnings(game->warnings);
  const Rules& rules = *game->rules;
  const bool crouching = arguments.has("--crouch");
  if (crouching && rules.stage().player.crouch_speed == 0) {
    return fail(fmt::format("--crouch: players cannot crouch in {}", game->name));
  }
  const auto replays = arguments.text("--replays");
  const auto catches =
      replays ? replay::read_catches(*replays, game->map_hash) : replay::RecordedCatches{};
  if (!catches) return tl::unexpected(catches.error());

  const std::optional<double> floor_y = arguments.integer("--floor");
  const heatmap::Exposure exposure = measure_with_progress(rules, crouching, floor_y);
  const std::string out = *arguments.text("--out");
  const Canvas picture = draw_heatmap(game->name, rules, exposure, catches->places);
  if (const auto written = config::write_file_atomically(out, picture.to_png()); !written) {
    return tl::unexpected(written.error());
  }

  fmt::print("{}", summarize(*game, exposure));
  if (replays) {
    fmt::print("catches: {}; recordings on this map: {}; on other maps or unreadable: {}\n",
               catches->places.size(), catches->rounds, catches->other_rounds);
  }
  fmt::print("wrote {}\n", out);
  return Exit::success;
}

const Registration heatmap_command([] {
  return Command{
      .name = "heatmap",
      .summary = "Draw how much of the time each place is seen",
      .parameters = {{.name = "GAME",
                      .help = "A shipped game's name, or a game file",
                      .required = true},
                     {.name = "--out",
                      .help = "The picture to write",
                      .placeholder = "FILE.png",
                      .required = true},
                     {.name = "--crouch",
                      .help = "Measure for a crouching player",
                      .kind = Parameter::Kind::flag},
                     {.name = "--floor",
                      .help = "Show the floor whose feet are at this height, and not the lowest",
                      .kind = Parameter::Kind::integer,
                      .placeholder = "Y",
                      .min = -World::max_coordinate,
                      .max = World::max_coordinate},
                     {.name = "--replays",
                      .help = "Mark the catches in a recording, or in a folder of them",
                      .placeholder = "PATH"},
                     day_parameter(),
                     config_parameter()},
      .examples = {"tiptoe heatmap azrael_sneak --out clearing.png",
                   "tiptoe heatmap my-config/games/mill.json --replays data --out mill.png"},
      .run = run_heatmap};
});

}  // namespace
}  // namespace tiptoe::cli
