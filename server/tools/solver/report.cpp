#include "server/tools/solver/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::solver {
namespace {

using Json = nlohmann::ordered_json;

double median_seconds(const Tally& tally) {
  return tally.win_seconds[tally.win_seconds.size() / 2];
}

Json tally_json(const Tally& tally) {
  Json json{{"wins", tally.wins()},
            {"catches", tally.catches},
            {"timeouts", tally.timeouts},
            {"seconds", nullptr}};
  if (tally.wins() > 0) {
    json["seconds"] = {{"best", tally.win_seconds.front()},
                       {"median", median_seconds(tally)},
                       {"worst", tally.win_seconds.back()}};
  }
  return json;
}

std::string tally_text(std::string_view who, const Tally& tally, int seeds) {
  std::string text = fmt::format("{} won {} of {} uncaught ({} caught, {} out of time)", who,
                                 tally.wins(), seeds, tally.catches, tally.timeouts);
  if (tally.wins() > 0) {
    text += fmt::format(", in {:.1f} to {:.1f} s, median {:.1f} s", tally.win_seconds.front(),
                        tally.win_seconds.back(), median_seconds(tally));
  }
  return text + ".\n";
}

std::string no_route_text(const config::Game& game, const Report& report) {
  const int objective = *report.unreachable_objective;
  // People read objectives from 1, as on the heat map. Only an index into the map counts from 0.
  return fmt::format("No route: objective {} at {} cannot be reached{}.", objective + 1,
                     position_text(game.map->objectives[objective].position),
                     report.map_too_large ? " within the million places that are searched" : "");
}

}  // namespace

std::string report_json(const config::Game& game, const Report& report, const std::string& replay) {
  Json json{{"game", game.name}, {"seeds", report.seeds}};
  json.update(tally_json(report.careful));
  json["careless"] = tally_json(report.careless);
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

std::string report_text(const config::Game& game, const Report& report, const std::string& replay) {
  if (report.unreachable_objective) return no_route_text(game, report) + '\n';
  std::string text = tally_text("A careful player", report.careful, report.seeds) +
                     tally_text("A careless runner", report.careless, report.seeds);
  if (!replay.empty()) {
    text += fmt::format("The best win, on seed {}, is in {}\n", report.best->setup.seed, replay);
  }
  return text;
}

}  // namespace tiptoe::solver
