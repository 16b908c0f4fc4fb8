// The shipped games against verdicts and play-throughs that were worked out independently.
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "config/game/load_game.hpp"
#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

using nlohmann::json;

json read_cases(const std::string& name) {
  return json::parse(std::ifstream("tests/server/rounds/reference/data/" + name));
}

Vec3 point_of(const json& list) {
  return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
}

void check_azrael_scenes(Vec3 shift) {
  int verdicts = 0;
  for (const json& scene : read_cases("azrael_sight.json")) {
    Playtest round("azrael_sneak", 192);
    for (const json& fill : scene["fills"]) {
      round.fill(point_of(fill["from"]) + shift, point_of(fill["to"]) + shift,
                 fill["block"].get<std::string>());
    }
    round.hold_guard(point_of(scene["guard"]) + shift, scene["yaw_deg"], "awake");
    for (const json& player : scene["players"])
      round.add_player(point_of(player["position"]) + shift);
    round.run(1);
    for (int seat = 0; seat < round.setup.seats; ++seat, ++verdicts) {
      EXPECT_EQ(round.player(seat).sight.seen(), scene["players"][seat]["seen"].get<bool>())
          << scene["players"][seat];
    }
  }
  EXPECT_EQ(verdicts, 768);
}

TEST(Reference, AzraelSight) { check_azrael_scenes({0, 0, 0}); }

TEST(Reference, AzraelSightWithEachSceneMoved) { check_azrael_scenes({-64, 0, -64}); }

TEST(Reference, VaultSight) {
  const config::Game vault = config::load_game("vault").value();
  const json cases = read_cases("vault_sight.json");
  ASSERT_EQ(cases.size(), 300);
  for (const json& sight : cases) {
    const auto round = vault.rules->start(
        {.seats = 1,
         .guards = {{point_of(sight["guard"]), sight["yaw_deg"].get<double>(), "patrol", true}},
         .player_starts = {point_of(sight["player"])}});
    round->tick(std::array{SeatInput::joining()});
    EXPECT_EQ(round->state().players[0].sight.seen(), sight["seen"].get<bool>()) << sight;
  }
}

// The first tick of each thing, up to a chase or the end of the round.
std::map<std::string, int> first_ticks(const Map& map, const json& inputs) {
  Playtest round("vault");
  round.map = map;
  round.setup.tick_rate = 60;
  round.add_player(map.spawn);
  std::map<std::string, int> firsts;
  for (const json& input : inputs) {
    round.press({input["move"][0], input["move"][1]});
    for (int tick = 0; tick < input["ticks"]; ++tick) {
      round.run(1);
      if (round.player().sight.seen()) firsts.emplace("seen", round.state().tick);
      for (const EventType type : {EventType::chase, EventType::caught, EventType::won}) {
        if (round.event(type) == nullptr) continue;
        firsts.emplace(event_type_names[static_cast<std::size_t>(type)], round.state().tick);
        return firsts;
      }
    }
  }
  return firsts;
}

TEST(Reference, VaultRoutesToWithinTwoTicks) {
  const config::Game vault = config::load_game("vault").value();
  const json routes = read_cases("vault_routes.json");
  ASSERT_EQ(routes.size(), 18);
  for (const json& route : routes) {
    std::map<std::string, int> found = first_ticks(*vault.map, route["inputs"]);
    EXPECT_EQ(found.size(), route["first_tick"].size()) << route["first_tick"];
    for (const auto& [thing, tick] : route["first_tick"].items()) {
      EXPECT_NEAR(found[thing], tick.get<int>(), 2) << thing << " of " << route["first_tick"];
    }
  }
}

}  // namespace
}  // namespace tiptoe::test
