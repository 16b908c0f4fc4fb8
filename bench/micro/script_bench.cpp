// The most memory that a scripted round of eight holds, what a whole one costs, and how long a
// runaway script holds its thread.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <deque>

#include "config/game/load_game.hpp"
#include "minigames/random.hpp"
#include "server/rounds/packets/round_encoder.hpp"
#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe {
namespace {

double bytes_in_use() { return static_cast<double>(mallinfo2().uordblks); }

void scripted_round_memory(benchmark::State& bench, const char* name) {
  const config::Game game = config::load_game(name).value();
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

/// What the game's bots press in each tick of a round.
std::vector<std::vector<SeatInput>> inputs_of_bots(const Rules& rules, const RoundSetup& setup) {
  const bots::SeatBotMaker make = bots::seat_bots(rules);
  std::vector<std::unique_ptr<bots::SeatBot>> bots(setup.seats);
  for (int seat = 0; seat < setup.seats; ++seat) bots[seat] = make(seat, setup);
  const auto round = rules.start(setup);
  std::vector<std::vector<SeatInput>> ticks{std::vector(setup.seats, SeatInput::joining())};
  for (round->tick(ticks[0]); round->state().outcome == Outcome::playing;
       round->tick(ticks.back())) {
    std::vector<SeatInput>& inputs = ticks.emplace_back(setup.seats);
    for (int seat = 0; seat < setup.seats; ++seat)
      inputs[seat] = bots[seat]->act(round->view(round->state().role_of(seat)));
  }
  return ticks;
}

/// A round with its encoders: one for all of it, and one for each role that knows less.
class EncodedRound {
 public:
  EncodedRound(const Rules& rules, const RoundSetup& setup)
      : round_(rules.start(setup)), role_encoders_(rules.stage().roles.size()) {}

  void tick(std::span<const SeatInput> inputs) {
    round_->tick(inputs);
    encoder_.advance(round_->state());
    for (int role = 0; role < std::ssize(role_encoders_); ++role) {
      const RoundState& known = round_->view(role).state;
      if (&known != &round_->state()) role_encoders_[role].advance(known);
    }
  }

 private:
  std::unique_ptr<Minigame> round_;
  rounds::RoundEncoder encoder_;
  std::vector<rounds::RoundEncoder> role_encoders_;
};

// Its items are player-ticks, from the round's start to its end.
void scripted_round_of_bots(benchmark::State& bench, const char* name) {
  const config::Game game = config::load_game(name).value();
  const RoundSetup setup{.seed = 1, .seats = 8};
  const auto ticks = inputs_of_bots(*game.rules, setup);
  for ([[maybe_unused]] const auto iteration : bench) {
    EncodedRound round(*game.rules, setup);
    for (const auto& inputs : ticks) round.tick(inputs);
  }
  bench.SetItemsProcessed(bench.iterations() * std::ssize(ticks) * setup.seats);

  constexpr int count = 10;
  const double before = bytes_in_use();
  std::deque<EncodedRound> rounds;
  for (int index = 0; index < count; ++index) rounds.emplace_back(*game.rules, setup);
  double most = 0;
  for (std::size_t tick = 0; tick < ticks.size(); ++tick) {
    for (EncodedRound& round : rounds) round.tick(ticks[tick]);
    if (tick % 10 == 0) most = std::max(most, (bytes_in_use() - before) / count);
  }
  bench.counters["most_bytes"] = most;
}

BENCHMARK_CAPTURE(scripted_round_of_bots, crumble, "crumble");
BENCHMARK_CAPTURE(scripted_round_of_bots, hide_and_seek, "hide_and_seek");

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
