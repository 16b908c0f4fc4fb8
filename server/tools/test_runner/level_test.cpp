#include "server/tools/test_runner/level_test.hpp"

#include <fmt/format.h>

#include "server/rounds/scenario/read_game.hpp"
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
  if (name.diagnostics().ok() && game.map->objectives.empty())
    name.reject("its map has no objectives, and the bots know no other way to win");
}

std::vector<std::string> misses_of(const solver::Report& report,
                                   const solver::Thresholds& thresholds) {
  if (report.unreachable_objective)
    return {fmt::format("No route leads to objective {}.", *report.unreachable_objective + 1)};
  std::vector<std::string> misses = solver::missed_thresholds(report, thresholds);
  if (!report.best) misses.emplace_back("The careful bot never wins without a catch.");
  return misses;
}

}  // namespace

Result<TestResult> run_level_test(const config::Field& root, const config::Folder& config_folder,
                                  std::optional<int> usual_seeds) {
  const config::Diagnostics& diagnostics = root.diagnostics();
  if (!root.expect_file({"description", "game", "day", "settings", "map", "solve"},
                        scenario::file_version))
    return diagnostics.failure();
  root["description"].text();
  const solver::Thresholds thresholds = read_thresholds(root["solve"]);
  const auto seeds = root["solve"]["seeds"]
                         .integer(1, scenario::max_seeds)
                         .value_or(usual_seeds.value_or(default_seeds));
  const std::optional<config::Game> game = scenario::read_game(root, config_folder);
  if (game) reject_if_unplayable(root["game"], *game);
  if (!game || !diagnostics.ok()) return diagnostics.failure();

  const solver::Report report = solver::solve(*game, static_cast<int>(seeds));
  TestResult result{.warnings = diagnostics.warnings()};
  for (const std::string& miss : misses_of(report, thresholds))
    result.details.push_back(root.document().name() + ": " + miss);
  result.summary = fmt::format("wins of {}", report.seeds);
  for (const solver::Strategy strategy : solver::strategies) {
    result.summary += fmt::format("{} {} {}", strategy == solver::strategies.front() ? ":" : ",",
                                  name_of(strategy), report[strategy].wins());
  }
  return result;
}

}  // namespace tiptoe::test_runner
