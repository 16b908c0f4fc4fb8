#include "server/tools/test_runner/level_test.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "server/rounds/scenario/read_game.hpp"
#include "server/rounds/solver/contest.hpp"
#include "server/rounds/solver/fairness.hpp"

namespace tiptoe::test_runner {
namespace {

constexpr int default_seeds = 20;

solver::Thresholds read_thresholds(const config::Field& object) {
  object.expect_object(
      {"seeds", "min_skilled_wins", "min_skill_gain", "max_lazy_wins", "min_lazy_score"});
  return {.min_skilled_wins = object["min_skilled_wins"].number(0, 100),
          .min_skill_gain = object["min_skill_gain"].number(0, 100),
          .max_lazy_wins = object["max_lazy_wins"].number(0, 100),
          .min_lazy_score = object["min_lazy_score"].number(0, 10'000)};
}

void reject_if_unplayable(const config::Field& name, const config::Game& game) {
  for (const MapProblem& problem : game.rules->problems())
    name.reject(fmt::format("its map's {}: {}", problem.path, problem.message));
}

std::vector<std::string> misses_of(const solver::Report& report,
                                   const solver::Thresholds& thresholds) {
  if (report.unreachable_objective)
    return {fmt::format("No route leads to objective {}.", *report.unreachable_objective + 1)};
  std::vector<std::string> misses = solver::missed_thresholds(report, thresholds);
  if (!report.best) misses.emplace_back("The careful bot never wins without a catch.");
  return misses;
}

/// Plays the solver's strategies. The result counts only if `root` gained no mistake.
TestResult test_strategies(const config::Field& root, const config::Game& game, int seeds) {
  const solver::Thresholds thresholds = read_thresholds(root["solve"]);
  if (game.map->objectives.empty())
    root["game"].reject("its map has no objectives, and the bots know no other way to win");
  if (!root.diagnostics().ok()) return {};

  const solver::Report report = solver::solve(game, seeds);
  TestResult result{.summary = fmt::format("wins of {}", report.seeds),
                    .details = misses_of(report, thresholds)};
  for (const solver::Strategy strategy : solver::strategies) {
    result.summary += fmt::format("{} {} {}", strategy == solver::strategies.front() ? ":" : ",",
                                  name_of(strategy), report[strategy].wins());
  }
  return result;
}

/// The same, with the game's seat bots against each other.
TestResult test_contest(const config::Field& root, const config::Game& game, int seeds) {
  const config::Field object = root["solve"];
  object.expect_object({"seeds", "players", "max_side_wins", "max_lazy_wins"});
  const auto players =
      static_cast<int>(object["players"]
                           .integer(2, RoundSetup::max_seats)
                           .value_or(std::max(2, game.rules->stage().players_needed)));
  const double max_side_wins = object["max_side_wins"].number(0, 100).value_or(100);
  const std::optional<double> max_lazy_wins = object["max_lazy_wins"].number(0, 100);
  const bots::SeatBotMaker make = bots::seat_bots(*game.rules);
  const auto lazy_plays =
      max_lazy_wins ? bots::lazy_plays(*game.rules) : std::vector<bots::LazyPlay>();
  if (!make) root["game"].reject("no bots can take its seats, so none can play each other");
  if (make && max_lazy_wins && lazy_plays.empty())
    object["max_lazy_wins"].reject("this game's bots have no lazy ways to play");
  if (!root.diagnostics().ok()) return {};

  solver::Contest contest = solver::hold_contest(*game.rules, make, players, seeds);
  if (!contest.fault.empty()) {
    root.diagnostics().add(fmt::format("{} (on seed {})", contest.fault, contest.seeds));
    return {};
  }
  for (const bots::LazyPlay& play : lazy_plays)
    contest.lazy_sides.push_back(solver::try_lazy_play(*game.rules, play, players, seeds));

  TestResult result{.summary = fmt::format("wins of {}", seeds)};
  char separator = ':';
  const auto hold_to = [&](std::span<const solver::Side> sides, double percent) {
    std::ranges::move(solver::sides_over(sides, seeds, percent),
                      std::back_inserter(result.details));
    for (const solver::Side& side : sides)
      result.summary +=
          fmt::format("{} {} {}", std::exchange(separator, ','), side.name, side.wins);
  };
  hold_to(contest.sides, max_side_wins);
  hold_to(contest.lazy_sides, max_lazy_wins.value_or(100));
  return result;
}

}  // namespace

Result<TestResult> run_level_test(const config::Field& root, const config::Folder& config_folder,
                                  std::optional<int> usual_seeds) {
  const config::Diagnostics& diagnostics = root.diagnostics();
  if (!root.expect_file({"description", "game", "day", "settings", "map", "solve"},
                        scenario::file_version))
    return diagnostics.failure();
  root["description"].text();
  const auto seeds = static_cast<int>(root["solve"]["seeds"]
                                          .integer(1, scenario::max_seeds)
                                          .value_or(usual_seeds.value_or(default_seeds)));
  const std::optional<config::Game> game = scenario::read_game(root, config_folder);
  if (!game) return diagnostics.failure();
  reject_if_unplayable(root["game"], *game);

  const bool is_contest = !game->rules->stage().roles.empty() || root["solve"]["players"] ||
                          root["solve"]["max_side_wins"];
  TestResult result = (is_contest ? test_contest : test_strategies)(root, *game, seeds);
  if (!diagnostics.ok()) return diagnostics.failure();
  result.warnings = diagnostics.warnings();
  for (std::string& miss : result.details) miss.insert(0, root.document().name() + ": ");
  return result;
}

}  // namespace tiptoe::test_runner
