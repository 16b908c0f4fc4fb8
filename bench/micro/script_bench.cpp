// The most memory that a scripted round of eight holds, and how long a runaway script holds its
// thread.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "config/game/load_game.hpp"
#include "minigames/random.hpp"
#include "server/rounds/packets/round_encoder.hpp"

namespace tiptoe {
namespace {

void scripted_round_memory(benchmark::State& bench, const char* name) {
  const config::Game game = config::load_game(name).value();
  const auto bytes_in_use = [] { return static_cast<double>(mallinfo2().uordblks); };
  double most = 0;
  for ([[maybe_unused]] const auto iteration : bench) {
    // Several at once, since the allocator counts the few blocks that it keeps at hand as in use.
    constexpr int count = 20;
    Random random(1);
    std::vector<SeatInput> seats(8, SeatInput::playing({}));
    const double before = bytes_in_use();
    std::vector<std::unique_ptr<Minigame>> games(count);
    std::vector<rounds::RoundEncoder> encoders(count);
    for (auto& round : games) round = game.rules->start({.seats = 8});
    while (games[0]->state().outcome == Outcome::playing) {
      for (int seat = 0; seat < 8; ++seat) {
        // They circle the middle, so that they stay up for a while in crumble.
        const Vec3 feet = games[0]->state().players[seat].body.position;
        const Vec3 way = direction_of(yaw_of(feet) + 100 + random.within({-60, 60}));
        seats[seat].steps[0] = {way.x, way.z, random.below(10) == 0};
      }
      for (int index = 0; index < count; ++index) {
        games[index]->tick(seats);
        encoders[index].advance(games[index]->state());
      }
      if (games[0]->state().tick % 10 == 0)
        most = std::max(most, (bytes_in_use() - before) / count);
    }
  }
  bench.counters["most_bytes"] = most;
}

BENCHMARK_CAPTURE(scripted_round_memory, tag, "tag")->Iterations(1);
BENCHMARK_CAPTURE(scripted_round_memory, crumble, "crumble")->Iterations(1);
BENCHMARK_CAPTURE(scripted_round_memory, parkour, "parkour")->Iterations(1);

void runaway_script(benchmark::State& bench, const std::string& body) {
  const auto program =
      script::Program::compile({"a.lua", "return { tick = function(round) " + body + " end }"})
          .value();
  const auto rules = program->type.make_rules(program->type.default_settings(),
                                              config::load_game("tag").value().map);
  for ([[maybe_unused]] const auto iteration : bench) {
    const auto round = rules->start({.seats = 0});
    round->tick({});
    if (round->state().fault.empty()) bench.SkipWithError("it was not stopped");
  }
}

BENCHMARK_CAPTURE(runaway_script, loop, "while true do end");
BENCHMARK_CAPTURE(runaway_script, errors, "while true do pcall(error) end");
BENCHMARK_CAPTURE(runaway_script, tables, "while true do local _ = {} end");
BENCHMARK_CAPTURE(runaway_script, long_texts,
                  "local a, b = ('x'):rep(4000), ('x'):rep(4000) while a <= b do end");

}  // namespace
}  // namespace tiptoe
