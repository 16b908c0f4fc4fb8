// The simulation alone: a room of wandering players, with no network and no recording.
#include <benchmark/benchmark.h>

#include "config/game/load_game.hpp"
#include "minigames/random.hpp"

namespace tiptoe {
namespace {

constexpr int scripted_ticks = 6000;

// Players head for an objective or for a guard, more or less, and now and then change their mind.
// So they spread over the map, push at walls, make noise, and are seen and caught.
std::vector<std::vector<SeatInput>> wander(const Rules& rules, const RoundSetup& setup) {
  const int players = setup.seats;
  Random random(1);
  const auto round = rules.start(setup);
  std::vector<SeatInput> seats(players);
  std::vector<std::vector<SeatInput>> script;
  while (script.size() < scripted_ticks && round->state().outcome == Outcome::playing) {
    const RoundState& state = round->state();
    for (int seat = 0; seat < players; ++seat) {
      const PlayerState& player = state.players[seat];
      // Those who are out are soon replaced, so that the room stays nearly full.
      const bool fresh = !player.present || (player.out && random.below(60) == 0);
      seats[seat].presence = fresh ? Presence::joining : Presence::present;
      seats[seat].step_count = 1;
      if (random.below(20) != 0) continue;
      const Vec3 goal = seat % 2 == 0 ? rules.map().objectives[0].position
                                      : state.guards[seat / 2 % state.guards.size()].position;
      const Vec3 way =
          direction_of(yaw_of(goal - player.body.position) + random.within({-100, 100}));
      seats[seat].steps[0] = {way.x, way.z, random.below(8) == 0, random.below(4) == 0,
                              random.below(8) == 0};
    }
    script.push_back(seats);
    round->tick(seats);
  }
  return script;
}

// Or else the wanderers would lose in a few seconds.
config::Game endless(config::Game game) {
  if (Setting* lives = find_setting(game.settings, "round.lives")) lives->value = std::int64_t{0};
  return config::with_rules(std::move(game));
}

void simulate(benchmark::State& bench, const char* game_name, int players) {
  const config::Game game = endless(config::load_game(game_name).value());
  RoundSetup setup{.seed = 1, .seats = players};
  // Doors would keep them all by the spawn, so there they start in each guard's room.
  for (int seat = 0; seat < players && game.map->has(DeviceKind::door); ++seat) {
    setup.player_starts.emplace_back(game.map->guards[seat % game.map->guards.size()].patrol[1]);
  }
  const auto script = wander(*game.rules, setup);
  double ticks = 0;
  double catches = 0;
  for ([[maybe_unused]] const auto iteration : bench) {
    const auto round = game.rules->start(setup);
    for (const std::vector<SeatInput>& seats : script) {
      round->tick(seats);
      for (const Event& event : round->state().events)
        catches += event.type == EventType::caught ? 1 : 0;
    }
    ticks += round->state().tick;
  }
  bench.counters["ticks"] = benchmark::Counter(ticks, benchmark::Counter::kIsRate);
  bench.counters["catches_per_1000_ticks"] = 1000 * catches / ticks;
}

BENCHMARK_CAPTURE(simulate, azrael_sneak_4_players, "azrael_sneak", 4);
BENCHMARK_CAPTURE(simulate, heist_8_players, "heist", 8);
BENCHMARK_CAPTURE(simulate, two_storeys_8_guards_8_players, "story_5", 8);

}  // namespace
}  // namespace tiptoe
