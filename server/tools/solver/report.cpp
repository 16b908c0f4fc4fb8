#include "server/tools/solver/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::solver {
namespace {

using Json = nlohmann::ordered_json;

// Of the rounds up to their first catch.
Json uncaught_json(const Tally& tally) {
  const std::vector<double>& times = tally.uncaught_seconds;
  Json json{{"wins", tally.uncaught()},
            {"catches", tally.caught},
            {"timeouts", tally.timeouts},
            {"seconds", nullptr}};
  if (!times.empty()) {
    json["seconds"] = {
        {"best", times.front()}, {"median", median_of(times)}, {"worst", times.back()}};
  }
  return json;
}

std::string uncaught_text(std::string_view who, const Tally& tally, int seeds) {
  const std::vector<double>& times = tally.uncaught_seconds;
  std::string text = fmt::format("{} won {} of {} uncaught ({} caught, {} out of time)", who,
                                 tally.uncaught(), seeds, tally.caught, tally.timeouts);
  if (!times.empty()) {
    text += fmt::format(", in {:.1f} to {:.1f} s, median {:.1f} s", times.front(), times.back(),
                        median_of(times));
  }
  return text + ".\n";
}

Json strategy_json(const Tally& tally) {
  const bool scored = tally.wins() > 0;
  return {{"wins", tally.wins()},
          {"uncaught", tally.uncaught()},
          {"median_score_s", scored ? Json(median_of(tally.score_seconds)) : Json()},
          {"best_score_s", scored ? Json(tally.score_seconds.front()) : Json()}};
}

std::string strategies_text(const Report& report) {
  std::string text = "Whole rounds   Wins  Uncaught  Median score  Best score\n";
  for (const Strategy strategy : strategies) {
    const Tally& tally = report[strategy];
    text += fmt::format("{:<12}{:>7}{:>10}", name_of(strategy), tally.wins(), tally.uncaught());
    if (tally.wins() > 0) {
      text += fmt::format("{:>12.1f} s{:>10.1f} s", median_of(tally.score_seconds),
                          tally.score_seconds.front());
    }
    text += '\n';
  }
  return text;
}

std::string no_route_text(const config::Game& game, const Report& report) {
  const int objective = *report.unreachable_objective;
  // People read objectives from 1, as on the heat map. Only an index into the map counts from 0.
  return fmt::format("No route: objective {} at {} cannot be reached{}.", objective + 1,
                     position_text(game.map->objectives[objective].position),
                     report.map_too_large ? " within the million places that are searched" : "");
}

Json sides_json(std::span<const Side> sides) {
  Json json = Json::object();
  for (const Side& side : sides)
    json[side.name] = {{"wins", side.wins}, {"mean_score", side.mean_score}};
  return json;
}

std::string sides_text(std::string_view heading, std::span<const Side> sides, int seeds) {
  std::string text = fmt::format("\n{:<12}   Wins   Share  Mean score\n", heading);
  for (const Side& side : sides) {
    text += fmt::format("{:<12}{:>7}{:>7.1f}%{:>12.1f}\n", side.name, side.wins,
                        100.0 * side.wins / seeds, side.mean_score);
  }
  return text;
}

}  // namespace

std::string report_json(const config::Game& game, const Report& report, const std::string& replay,
                        const std::vector<std::string>& misses) {
  Json json{{"game", game.name}, {"seeds", report.seeds}};
  json.update(uncaught_json(report[Strategy::careful]));
  json["careless"] = uncaught_json(report[Strategy::sprinter]);
  for (const Strategy strategy : strategies) {
    json["strategies"][name_of(strategy)] = strategy_json(report[strategy]);
  }
  json["missed"] = misses;
  json["no_route"] = nullptr;
  if (report.unreachable_objective) {
    const Vec3 position = game.map->objectives[*report.unreachable_objective].position;
    json["no_route"] = {{"objective", *report.unreachable_objective},
                        {"position", {position.x, position.y, position.z}},
                        {"message", no_route_text(game, report)}};
  }
  json["best_seed"] = report.best ? Json(report.best->setup.seed) : Json();
  json["replay"] = replay.empty() ? Json() : Json(replay);
  return config::one_line(json) + '\n';
}

std::string report_text(const config::Game& game, const Report& report, const std::string& replay,
                        const std::vector<std::string>& misses) {
  if (report.unreachable_objective) return no_route_text(game, report) + '\n';
  std::string text = uncaught_text("A careful player", report[Strategy::careful], report.seeds) +
                     uncaught_text("A careless runner", report[Strategy::sprinter], report.seeds);
  if (!replay.empty()) {
    text += fmt::format("The best win, on seed {}, is in {}\n", report.best->setup.seed, replay);
  }
  text += '\n' + strategies_text(report);
  for (const std::string& miss : misses) text += miss + '\n';
  return text;
}

std::string contest_json(const config::Game& game, const Contest& contest,
                         const std::vector<std::string>& misses) {
  Json json{{"game", game.name}, {"seeds", contest.seeds}, {"players", contest.players}};
  json["sides"] = sides_json(contest.sides);
  json["lazy"] = sides_json(contest.lazy_sides);
  json["without_winner"] = contest.without_winner;
  json["median_s"] = median_of(contest.seconds);
  json["missed"] = misses;
  return config::one_line(json) + '\n';
}

std::string contest_text(const Contest& contest, const std::vector<std::string>& misses) {
  std::string text = fmt::format(
      "{} bots played {} rounds, of {:.1f} to {:.1f} s, median {:.1f} s. Nobody won {}.\n",
      contest.players, contest.seeds, contest.seconds.front(), contest.seconds.back(),
      median_of(contest.seconds), contest.without_winner);
  text += sides_text("Side", contest.sides, contest.seeds);
  if (!contest.lazy_sides.empty())
    text += sides_text("Lazy play", contest.lazy_sides, contest.seeds);
  for (const std::string& miss : misses) text += miss + '\n';
  return text;
}

}  // namespace tiptoe::solver
