#include <iostream>

#include "config/game/load_game.hpp"
#include "server/cli/command.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/tools/progress.hpp"
#include "server/tools/solver/report.hpp"

namespace tiptoe::cli {
namespace {

solver::Report solve_with_progress(const config::Game& game, int seeds) {
  ProgressBar bar("Solving " + game.name);
  return solver::solve(game, seeds, [&](double share) { bar.show(share); });
}

Result<Exit> run_solve(const Arguments& arguments) {
  const Result<config::Game> game = config::load_game(*arguments.text("GAME"));
  if (!game) return tl::unexpected(game.error());
  print_warnings(game->warnings);
  constexpr int usual_seeds = 20;
  const solver::Report report = solve_with_progress(
      *game, static_cast<int>(arguments.integer("--seeds").value_or(usual_seeds)));

  const std::string file = arguments.text("--record").value_or(game->name + "-best.replay");
  const Result<void> saved =
      report.best ? replay::record_script(*report.best, file, {"Solver"}) : Result<void>();
  const auto describe = arguments.has("--json") ? solver::report_json : solver::report_text;
  std::cout << describe(*game, report, report.best && saved ? file : "");
  if (!saved) {
    if (arguments.has("--record")) return tl::unexpected(saved.error());
    std::cerr << "The best win was not saved: " << saved.error().message << '\n';
  }
  return report.careful.wins() > 0 ? Exit::success : Exit::answer_is_no;
}

const Registration solve_registration([] {
  return Command{
      .name = "solve",
      .summary = "Let a careful and a careless bot play a game, to see whether it is fair",
      .parameters =
          {{.name = "GAME", .help = "A shipped game's name or a game file", .required = true},
           {.name = "--seeds",
            .help = "How many rounds each bot plays (default 20)",
            .kind = Parameter::Kind::integer,
            .placeholder = "N",
            .min = 1,
            .max = 100'000},
           {.name = "--record",
            .help = "Where to save the best win (default GAME-best.replay)",
            .placeholder = "FILE"},
           {.name = "--json", .help = "Print the report as JSON", .kind = Parameter::Kind::flag}},
      .examples = {"tiptoe solve azrael_sneak",
                   "tiptoe solve my-config/games/mine.json --seeds 50 --json"},
      .run = run_solve};
});

}  // namespace
}  // namespace tiptoe::cli
