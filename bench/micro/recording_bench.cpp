// What recording adds to a room of four: on the tick thread, and on the writer's.
#include <benchmark/benchmark.h>

#include "../../tests/kit/wanderers.hpp"
#include "config/game/load_game.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/recorder.hpp"

namespace tiptoe::replay {
namespace {

constexpr int recorded_players = 4;
constexpr int three_minutes_ticks = 3600;

struct PlayedRound {
  RoundSetup setup{.seed = 1};
  std::vector<std::vector<SeatInput>> inputs;
  std::vector<RoundState> states;
  std::vector<rounds::RoundEncoder> encoders;

  PlayedRound() {
    const config::Game game = config::load_game("azrael_sneak").value();
    const auto round = game.rules->start(setup);
    test::Wanderers wanderers(1, recorded_players, setup.seats);
    rounds::RoundEncoder encoder;
    while (states.size() < three_minutes_ticks) {
      round->tick(inputs.emplace_back(wanderers.next()));
      states.push_back(round->state());
      encoder.advance(round->state());
      encoders.push_back(encoder);
    }
  }

  /// Gives the raw blocks, copied out as the server's queue copies them.
  std::vector<protocol::Bytes> record() const {
    struct CopyingSink final : BlockSink {
      explicit CopyingSink(std::vector<protocol::Bytes>& into) : blocks(into) {}
      void take(const TickBlock& block) override {
        protocol::Writer(blocks.emplace_back()).put(block);
      }
      void finish(Ending /*ending*/) override {}
      std::vector<protocol::Bytes>& blocks;
    };
    std::vector<protocol::Bytes> blocks;
    auto recorder = std::make_unique<Recorder>("", setup, std::make_unique<CopyingSink>(blocks));
    for (std::size_t tick = 0; tick < states.size(); ++tick) {
      recorder->record_tick(inputs[tick], states[tick], encoders[tick]);
    }
    recorder.reset();
    return blocks;
  }
};

void count_player_ticks(benchmark::State& bench) {
  bench.counters["per_player_tick"] = benchmark::Counter(
      recorded_players * three_minutes_ticks,
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

void record_ticks(benchmark::State& bench) {
  const PlayedRound round;
  for ([[maybe_unused]] const auto iteration : bench) benchmark::DoNotOptimize(round.record());
  count_player_ticks(bench);
}

void pack_recorded_ticks(benchmark::State& bench) {
  const std::vector<protocol::Bytes> blocks = PlayedRound().record();
  PartPacker packer;
  std::string file;
  for ([[maybe_unused]] const auto iteration : bench) {
    file.clear();
    for (const protocol::Bytes& block : blocks) packer.append(file, PartKind::ticks, block);
  }
  count_player_ticks(bench);
  bench.counters["bytes_for_3_minutes"] = static_cast<double>(file.size());
}

BENCHMARK(record_ticks);
BENCHMARK(pack_recorded_ticks);

}  // namespace
}  // namespace tiptoe::replay
