// What a round's memory grows by when it changes one block.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "config/game/load_game.hpp"
#include "server/rounds/packets/round_encoder.hpp"

namespace tiptoe {
namespace {

// Its one door is the block under the first objective, and the lever is at the spawn.
config::Game with_a_door(config::Game game, int width) {
  const auto map = std::make_shared<Map>(*game.map);
  if (width > 0) {
    const BlockBox ground{{-width / 2, -1, -width / 2}, {width / 2 - 1, -1, width / 2 - 1}};
    map->world = World({}, {ground.min, ground.max + BlockPos(0, 24, 0)});
    map->world.fill(ground, map->world.blocks().find("grass").value());
  }
  const BlockPos block = block_under(map->objectives[0].position);
  map->devices = {{.kind = DeviceKind::door, .box = {block, block}},
                  {.kind = DeviceKind::lever, .position = map->spawn, .targets = {0}}};
  game.map = map;
  return config::with_rules(std::move(game));
}

void change_one_block(benchmark::State& bench, int width) {
  const config::Game game = with_a_door(config::load_game("azrael_sneak").value(), width);
  double bytes = 0;
  for ([[maybe_unused]] const auto iteration : bench) {
    // Many at once, since the allocator counts the few blocks that it keeps at hand as in use.
    constexpr int count = 100;
    std::vector<std::unique_ptr<Minigame>> games(count);
    std::vector<rounds::RoundEncoder> encoders(count);
    for (auto& round : games) round = game.rules->start({.seats = 1});
    const auto bytes_after = [&](SeatInput input) {
      for (int index = 0; index < count; ++index) {
        games[index]->tick({&input, 1});
        encoders[index].advance(games[index]->state());
      }
      return static_cast<double>(mallinfo2().uordblks);
    };
    const double before = bytes_after(SeatInput::joining());
    bytes = (bytes_after(SeatInput::playing({.interact = true})) - before) / count;
    if (games[0]->state().block_changes.size() != 1) bench.SkipWithError("no block changed");
  }
  bench.counters["more_bytes"] = bytes;
}

BENCHMARK_CAPTURE(change_one_block, clearing, 0)->Iterations(1);
BENCHMARK_CAPTURE(change_one_block, flat_2048_by_2048, 2048)->Iterations(1);

}  // namespace
}  // namespace tiptoe
