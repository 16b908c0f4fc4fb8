#include "server/tools/editor/studies.hpp"

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/rounds/solver/solve.hpp"
#include "server/tools/heatmap/summary.hpp"
#include "server/tools/heatmap/symbols.hpp"
#include "server/tools/solver/report.hpp"

namespace tiptoe::editor {
namespace {

using Json = nlohmann::ordered_json;

constexpr int heat_shades = 24;
constexpr int seeds_with_routes = 3;
constexpr double route_step_blocks = 0.75;
constexpr int watched_seconds = 90;

double to_hundredths(double number) { return std::round(number * 100) / 100; }

Json point_json(Vec3 point) {
  return {to_hundredths(point.x), to_hundredths(point.y), to_hundredths(point.z)};
}

Color shade_of(double share) {
  if (share == 0) return heatmap::share_color(0);
  return heatmap::scale_color(std::round(heatmap::scale_position(share) * heat_shades) /
                              heat_shades);
}

/// Adds a line for each stretch that a player went unbroken, and a point for each catch.
void add_routes(Json& strategy, const scenario::Script& script) {
  struct Trail {
    Json line = Json::array();
    Vec3 end{};
    int teleports = 0;
  };
  std::vector<Trail> trails(script.setup.seats);
  for (scenario::Playback playback(script); playback.advance();) {
    for (const Event& event : playback.state().events) {
      if (event.type == EventType::caught)
        strategy["catches"].push_back(point_json(event.position));
    }
    for (std::size_t seat = 0; seat < trails.size(); ++seat) {
      const PlayerState& player = playback.state().players[seat];
      auto& [line, end, teleports] = trails[seat];
      if (std::exchange(teleports, player.teleports) != player.teleports)
        strategy["routes"].push_back(std::exchange(line, Json::array()));
      const bool has_moved = distance_between(end, player.body.position) >= route_step_blocks;
      if (!player.present || (!line.empty() && !has_moved)) continue;
      end = player.body.position;
      line.push_back(point_json(end));
    }
  }
  for (Trail& trail : trails) strategy["routes"].push_back(std::move(trail.line));
}

}  // namespace

std::string heat_json(const config::Game& game, bool crouching, std::optional<double> floor_y,
                      const Chore::Pause& pause) {
  const heatmap::Exposure exposure =
      heatmap::measure_exposure(*game.rules, crouching, [&](double) { pause(); }, floor_y);
  struct Strip {
    int x;
    double y;
    int z;
    int length;
    Color color;
  };
  std::vector<Strip> strips;
  exposure.places.for_each([&](int x, int z, const std::optional<Vec3>& feet) {
    if (!feet) return;
    const Color color = shade_of(exposure.shares.at(x, z));
    Strip* last = strips.empty() ? nullptr : &strips.back();
    if (last != nullptr && last->z == z && last->x + last->length == x && last->y == feet->y &&
        last->color == color) {
      ++last->length;
    } else {
      strips.push_back({x, feet->y, z, 1, color});
    }
  });

  Json json{{"summary", heatmap::summarize(game, exposure)}, {"strips", Json::array()}};
  for (const auto& [x, y, z, length, color] : strips)
    json["strips"].push_back({x, y, z, length, color});
  for (const double share : {0.0, 0.01, 0.1, 0.25, 0.5, 1.0})
    json["legend"].push_back({{"share", share}, {"color", shade_of(share)}});
  return config::one_line(json);
}

Result<std::string> bots_json(const config::Game& game, int seeds, const Chore::Pause& pause) {
  if (const auto problems = game.rules->problems(); !problems.empty())
    return fail("the bots cannot play it yet: " + problems.front().message);
  if (game.map->objectives.empty())
    return fail("the map has no objectives, and the bots know no other way to win");
  Json trails = Json::object();
  for (const std::string_view name : solver::strategy_names)
    trails[name] = {{"routes", Json::array()}, {"catches", Json::array()}};

  const solver::Solver solver(game);
  solver::Report report;
  for (int seed = 1; seed <= seeds; ++seed) {
    solver.play(seed, report, [&](solver::Strategy strategy, const solver::BotRound& round) {
      pause();
      if (seed <= seeds_with_routes) add_routes(trails[name_of(strategy)], round.script);
    });
  }
  return config::one_line(
      Json{{"report", Json::parse(report_json(game, report, "", {}))}, {"trails", trails}});
}

std::string watch_json(const config::Game& game) {
  const RoundSetup setup{.seed = 1, .seats = 0};
  const std::unique_ptr<Minigame> round = game.rules->start(setup);
  const RoundState& state = round->state();
  Json ticks = Json::array();
  while (state.outcome == Outcome::playing && state.tick < watched_seconds * setup.tick_rate) {
    round->tick({});
    Json& guards = ticks.emplace_back(Json::array());
    for (const GuardState& guard : state.guards) {
      guards.push_back({{"position", point_json(guard.position)},
                        {"yaw_deg", std::round(guard.yaw_deg)},
                        {"pose", guard_pose_names[static_cast<std::size_t>(guard.pose)]}});
    }
  }
  return config::one_line(Json{{"tick_rate", setup.tick_rate}, {"ticks", ticks}});
}

}  // namespace tiptoe::editor
