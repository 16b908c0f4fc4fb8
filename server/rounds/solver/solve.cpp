#include "server/rounds/solver/solve.hpp"

#include "minigames/random.hpp"

namespace tiptoe::solver {
namespace {

constexpr double latest_join_seconds = 60;
constexpr std::size_t largest_team = 8;

// A player for each of a lone player's objectives, who walks there and waits for its turn. They
// share out those that their number opens.
Team parking_team(const bots::Study& study) {
  std::vector<bots::Errand> errands(std::min(whole_errand(study).size(), largest_team));
  const bots::Errand all = whole_errand(study, static_cast<int>(errands.size()));
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::size_t player =
        study.objective.any_order ? at * errands.size() / all.size() : at % errands.size();
    errands[player].push_back(all[at]);
  }
  Team team;
  for (const bots::Errand& errand : errands) team.push_back(blind_bots(study, Gait::walk, errand));
  return team;
}

std::map<Strategy, Team> teams_for(const bots::Study& study, bool patrols) {
  std::map<Strategy, Team> teams{
      {Strategy::walker, {blind_bots(study, Gait::walk, whole_errand(study))}},
      {Strategy::sprinter, {blind_bots(study, Gait::sprint, whole_errand(study))}},
      {Strategy::parkers, parking_team(study)}};
  if (patrols) {
    teams[Strategy::careful] = {patrol_bots(study, bots::Nerve::careful)};
    teams[Strategy::skilled] = {patrol_bots(study, bots::Nerve::daring)};
  } else {
    const auto shelters = std::make_shared<const bots::Shelters>(survey_shelters(study));
    teams[Strategy::careful] = {cover_bots(study, shelters)};
    teams[Strategy::skilled] = {gaze_bots(study, shelters)};
  }
  return teams;
}

void add_round(Tally& tally, const BotRound& round) {
  const auto insert_into = [&](std::vector<double>& times) {
    times.insert(std::ranges::upper_bound(times, round.seconds), round.seconds);
  };
  if (round.won) insert_into(tally.score_seconds);
  if (round.caught) {
    ++tally.caught;
  } else if (round.won) {
    insert_into(tally.uncaught_seconds);
  } else {
    ++tally.timeouts;
  }
}

}  // namespace

Solver::Solver(const config::Game& game)
    : game_(game),
      study_(game, Pace{}),
      unreachable_objective_(
          first_unreachable(study_, whole_errand(study_, RoundSetup::max_seats))),
      patrols_(std::ranges::any_of(study_.habits, &bots::Habits::walks)) {
  if (!unreachable_objective_) teams_ = teams_for(study_, patrols_);
}

void Solver::play(std::uint64_t seed, Report& report, const OnRound& on_round) const {
  ++report.seeds;
  report.map_too_large = study_.graph.cut_short();
  if (unreachable_objective_) report.unreachable_objective = unreachable_objective_;
  const double latest_join =
      patrols_ ? std::min(latest_join_seconds, study_.stage.limit_seconds / 4) : 0;
  const int idle_ticks = study_.pace.ticks_in(Random(seed).within({0, latest_join}));
  for (const auto& [strategy, team] : teams_) {
    BotRound round = play_round(game_, study_, team, seed, idle_ticks);
    add_round(report[strategy], round);
    if (on_round) on_round(strategy, round);
    if (strategy == Strategy::careful && round.won && !round.caught &&
        round.seconds == report[strategy].uncaught_seconds.front()) {
      report.best = std::move(round.script);
    }
  }
}

Report solve(const config::Game& game, int seeds, const std::function<void(double)>& progress) {
  const Solver solver(game);
  Report report;
  for (int seed = 1; seed <= seeds; ++seed) {
    solver.play(seed, report);
    if (progress) progress(static_cast<double>(seed) / seeds);
  }
  return report;
}

}  // namespace tiptoe::solver
