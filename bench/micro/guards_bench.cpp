// The most guards that a map may have, in a maze of 16 by 16 rooms: what they cost to load, and
// what they cost in a tick.
#include <benchmark/benchmark.h>

#include <ctime>

#include "config/map/limits.hpp"
#include "minigames/minigame.hpp"
#include "minigames/random.hpp"

namespace tiptoe {
namespace {

constexpr int maze_rooms = 16;
constexpr int maze_room_width = 16;

// Each wall between two rooms has a doorway, and each guard goes from room to room at random.
std::shared_ptr<const Map> guarded_maze(std::size_t patrol_points) {
  constexpr int last = maze_rooms * maze_room_width - 1;
  Random random(1);
  Map map{.world = World({}, {{0, -1, 0}, {last, 8, last}}), .spawn = {4.5, 0, 4.5}};
  const BlockId bricks = map.world.blocks().find("bricks").value();
  map.world.fill({{0, -1, 0}, {last, -1, last}}, bricks);
  for (int wall = maze_room_width; wall < last; wall += maze_room_width) {
    map.world.fill({{wall, 0, 0}, {wall, 3, last}}, bricks);
    map.world.fill({{0, 0, wall}, {last, 3, wall}}, bricks);
    for (int room = 0; room < last; room += maze_room_width) {
      const int door = room + 2 + random.below(maze_room_width - 5);
      map.world.fill({{wall, 0, door}, {wall, 3, door + 2}}, air_block);
      map.world.fill({{door, 0, wall}, {door + 2, 3, wall}}, air_block);
    }
  }
  const auto any_room = [&] {
    const auto any_middle = [&] { return maze_room_width * random.below(maze_rooms) + 8.5; };
    return Vec3{any_middle(), 0, any_middle()};
  };
  map.objectives = {{{last - 4.5, 0, last - 4.5}}};
  map.guards.resize(config::max_guards);
  for (GuardPost& guard : map.guards) {
    guard.position = any_room();
    std::generate_n(std::back_inserter(guard.patrol), patrol_points, any_room);
  }
  return std::make_shared<Map>(std::move(map));
}

// The vault's rules, at a block to the metre.
std::shared_ptr<const Rules> maze_rules(const std::shared_ptr<const Map>& map, double step_height) {
  const GameType& type = *find_game_type("vault");
  SettingTable settings = type.default_settings();
  const std::map<std::string_view, double> changes{
      {"guard.width", 0.9},         {"guard.height", 2.1},
      {"guard.eye_height", 1.8},    {"guard.walk_speed", 2.4},
      {"guard.chase_speed", 5.5},   {"guard.catch_distance", 0.9},
      {"sight.range", 13},          {"guard.step_height", step_height},
      {"player.width", 0.6},        {"player.height", 1.8},
      {"player.chest_height", 1.2}, {"objective.reach", 1.5}};
  for (const auto& [key, value] : changes) find_setting(settings, key)->value = value;
  return type.make_rules(settings, map);
}

// What `tiptoe check` does with a map once it is read.
void check_longest_patrols(benchmark::State& bench) {
  const auto map = guarded_maze(config::max_patrol_points);
  for ([[maybe_unused]] const auto iteration : bench) {
    if (!maze_rules(map, 0)->problems().empty()) bench.SkipWithError("the maze is refused");
  }
}

// A round's first minute, in which every guard sets out for a far room.
void tick_most_guards(benchmark::State& bench, double step_height) {
  constexpr int ticks = 1200;
  const auto rules = maze_rules(guarded_maze(4), step_height);
  const std::array seats{SeatInput::joining()};
  std::vector<double> tick_clocks(ticks);
  for ([[maybe_unused]] const auto iteration : bench) {
    const auto round = rules->start({.seats = 1});
    for (double& clocks : tick_clocks) {
      const std::clock_t before = std::clock();
      round->tick(seats);
      clocks += static_cast<double>(std::clock() - before);
    }
    if (round->state().tick < ticks) bench.SkipWithError("the round ended early");
  }
  bench.SetItemsProcessed(ticks * bench.iterations());
  bench.counters["worst_tick_us"] = {1e6 * std::ranges::max(tick_clocks) / CLOCKS_PER_SEC,
                                     benchmark::Counter::kAvgIterations};
}

BENCHMARK(check_longest_patrols)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick_most_guards, on_one_floor, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick_most_guards, who_climb, 1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tiptoe
