#include <fmt/format.h>

#include <iostream>

#include "server/cli/game_argument.hpp"
#include "server/rounds/daily/draw.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/solver/fairness.hpp"
#include "server/tools/progress.hpp"
#include "server/tools/solver/report.hpp"

namespace tiptoe::cli {
namespace {

int seeds_of(const Arguments& arguments) {
  constexpr int usual_seeds = 20;
  return static_cast<int>(arguments.integer("--seeds").value_or(usual_seeds));
}

solver::Report solve_seeds(const config::Game& game, const Arguments& arguments) {
  ProgressBar bar("Solving " + game.name);
  return solver::solve(game, seeds_of(arguments), [&](double share) { bar.show(share); });
}

/// Plays each day on its own map and seed.
Result<solver::Report> solve_days(const config::Game& game, const Arguments& arguments) {
  if (!game.daily) return fail("--days: " + game.name + " is not a daily game");
  if (arguments.has("--seeds")) return fail("--days plays each day's own seed; leave out --seeds");
  const Result<daily::Day> first = day_of(arguments);
  if (!first) return tl::unexpected(first.error());

  const auto days = static_cast<int>(*arguments.integer("--days"));
  solver::Report report;
  int most_candidates = 0;
  for (ProgressBar bar("Solving " + game.name); report.seeds < days;) {
    const Result<daily::Draw> draw = daily::draw_day(*first + std::chrono::days(report.seeds));
    if (!draw) return tl::unexpected(draw.error());
    most_candidates = std::max(most_candidates, draw->candidates);
    solver::Solver(with_draw(game, *draw)).play(draw->seed, report);
    if (report.unreachable_objective) {
      return fail(fmt::format("{}: with these settings no route leads to objective {}",
                              daily::text_of(draw->day), *report.unreachable_objective + 1));
    }
    bar.show(static_cast<double>(report.seeds) / days);
  }
  fmt::print(stderr, "The most candidates that a day needed: {} of {}.\n", most_candidates,
             daily::max_layouts * daily::seeds_per_layout);
  return report;
}

/// Sets the game's seat bots against each other.
Result<Exit> run_contest(const config::Game& game, const Arguments& arguments) {
  const bots::SeatBotMaker make = bots::seat_bots(*game.rules);
  if (!make) return fail(game.name + ": no bots can take its seats, so none can play each other");
  for (const char* flag :
       {"--days", "--record", "--min-skilled-wins", "--min-skill-gain", "--min-lazy-score"}) {
    if (arguments.has(flag))
      return fail(fmt::format("{} does not apply to bots who play each other", flag));
  }
  const bool tries_lazy = arguments.has("--max-lazy-wins");
  const auto lazy_plays =
      tries_lazy ? bots::lazy_plays(*game.rules) : std::vector<bots::LazyPlay>();
  if (tries_lazy && lazy_plays.empty())
    return fail("--max-lazy-wins: the bots of " + game.name + " have no lazy ways to play");

  const auto players = static_cast<int>(
      arguments.integer("--players").value_or(std::max(2, game.rules->stage().players_needed)));
  solver::Contest contest = [&] {
    ProgressBar bar("Playing " + game.name);
    return solver::hold_contest(*game.rules, make, players, seeds_of(arguments),
                                [&](double share) { bar.show(share); });
  }();
  if (!contest.fault.empty())
    return fail(fmt::format("{} (on seed {})", contest.fault, contest.seeds));

  for (const bots::LazyPlay& play : lazy_plays)
    contest.lazy_sides.push_back(solver::try_lazy_play(*game.rules, play, players, contest.seeds));

  std::vector<std::string> misses;
  const auto hold_to = [&](const char* flag, std::span<const solver::Side> sides) {
    const auto percent = static_cast<double>(arguments.integer(flag).value_or(100));
    std::ranges::move(solver::sides_over(sides, contest.seeds, percent),
                      std::back_inserter(misses));
  };
  hold_to("--max-side-wins", contest.sides);
  hold_to("--max-lazy-wins", contest.lazy_sides);
  std::cout << (arguments.has("--json") ? solver::contest_json(game, contest, misses)
                                        : solver::contest_text(contest, misses));
  return misses.empty() ? Exit::success : Exit::answer_is_no;
}

Result<Exit> run_solve(const Arguments& arguments) {
  const std::string name = *arguments.text("GAME");
  const Result<config::Game> game = arguments.has("--days") ? load_named_game(name, arguments)
                                                            : load_game_on_day(name, arguments);
  if (!game) return tl::unexpected(game.error());
  print_warnings(game->warnings);
  if (!game->rules->stage().roles.empty() || arguments.has("--players") ||
      arguments.has("--max-side-wins")) {
    return run_contest(*game, arguments);
  }
  if (game->map->objectives.empty())
    return fail(game->name + ": its map has no objectives, and the bots know no other way to win");
  const Result<solver::Report> solved =
      arguments.has("--days") ? solve_days(*game, arguments) : solve_seeds(*game, arguments);
  if (!solved) return tl::unexpected(solved.error());
  const solver::Report& report = *solved;

  const std::string file = arguments.text("--record").value_or(game->name + "-best.replay");
  const Result<void> saved =
      report.best ? replay::record_script(*report.best, file, {"Solver"}) : Result<void>();
  const std::vector<std::string> misses = solver::missed_thresholds(
      report, {.min_skilled_wins = arguments.integer("--min-skilled-wins"),
               .min_skill_gain = arguments.integer("--min-skill-gain"),
               .max_lazy_wins = arguments.integer("--max-lazy-wins"),
               .min_lazy_score = arguments.integer("--min-lazy-score")});
  const auto describe = arguments.has("--json") ? solver::report_json : solver::report_text;
  std::cout << describe(*game, report, report.best && saved ? file : "", misses);
  if (!saved) {
    if (arguments.has("--record")) return tl::unexpected(saved.error());
    std::cerr << "The best win was not saved: " << saved.error().message << '\n';
  }
  return report.best && misses.empty() ? Exit::success : Exit::answer_is_no;
}

Parameter threshold(const char* name, const char* help, int max) {
  return {.name = name,
          .help = help,
          .kind = Parameter::Kind::integer,
          .placeholder = "PERCENT",
          .min = 0,
          .max = max};
}

const Registration solve_registration([] {
  return Command{
      .name = "solve",
      .summary = "Let skilled, careful and lazy bots play a game, to see whether it is fair",
      .parameters =
          {{.name = "GAME", .help = "A shipped game's name or a game file", .required = true},
           {.name = "--seeds",
            .help = "How many rounds each bot plays (default 20)",
            .kind = Parameter::Kind::integer,
            .placeholder = "N",
            .min = 1,
            .max = 100'000},
           day_parameter(),
           config_parameter(),
           {.name = "--days",
            .help = "For a daily game: play this many days from --day, each on its own seed",
            .kind = Parameter::Kind::integer,
            .placeholder = "N",
            .min = 1,
            .max = 100'000},
           {.name = "--record",
            .help = "Where to save the best win (default GAME-best.replay)",
            .placeholder = "FILE"},
           threshold("--min-skilled-wins", "Fail if the skilled bot wins fewer rounds", 100),
           threshold("--min-skill-gain", "Fail if its median score beats the careful bot's by less",
                     100),
           threshold("--max-lazy-wins", "Fail if a lazy strategy wins more rounds", 100),
           threshold("--min-lazy-score",
                     "Fail if such a strategy's median score is less of the skilled bot's", 10'000),
           {.name = "--players",
            .help = "Set this many of the bots that take empty seats against each other",
            .kind = Parameter::Kind::integer,
            .placeholder = "N",
            .min = 2,
            .max = RoundSetup::max_seats},
           threshold("--max-side-wins", "Fail if a role or a seat of theirs wins more rounds", 100),
           {.name = "--json", .help = "Print the report as JSON", .kind = Parameter::Kind::flag}},
      .examples = {"tiptoe solve azrael_sneak", "tiptoe solve daily --day 2027-01-01 --days 7",
                   "tiptoe solve my-config/games/mine.json --seeds 50 --json",
                   "tiptoe solve heist --min-skilled-wins 95 --max-lazy-wins 15",
                   "tiptoe solve be_the_cat --players 4 --seeds 200 --max-side-wins 60"},
      .run = run_solve};
});

}  // namespace
}  // namespace tiptoe::cli
