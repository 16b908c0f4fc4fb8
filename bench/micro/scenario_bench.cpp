#include <benchmark/benchmark.h>

#include "../../tests/kit/wanderers.hpp"
#include "config/game/load_game.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"

namespace tiptoe::scenario {
namespace {

/// One who wanders in plain view, so that the file has both an input for nearly every tick and an
/// expectation for each of many catches.
std::string exported_round(int ticks) {
  const Scenario start = parse_scenario(R"({"game": "azrael_sneak", "ticks": 1, "map": {
      "bounds": {"min": [-15, -1, -15], "max": [15, 22, 15]},
      "fills": [{"from": [-15, -1, -15], "to": [15, -1, 15], "block": "grass"}],
      "spawn": [0.5, 0, -11.5], "guards": [{"position": [0.5, 0, 0.5]}]},
    "settings": {"round": {"limit_seconds": 86400}, "sight": {"close_range": 100},
      "meter": {"fill_seconds": 0.5}, "player": {"shelter_seconds": 0}}})")
                             .value();
  Script script{.game = start.script.game, .setup = start.script.setup};
  for (test::Wanderers wanderers(1, 1, 1); script.ticks < ticks;) script.add_tick(wanderers.next());
  return scenario_text(script);
}

/// From the file's text to its verdict.
void play_an_exported_scenario(benchmark::State& state) {
  const auto ticks = static_cast<int>(state.range());
  const std::string text = exported_round(ticks);
  for ([[maybe_unused]] const auto iteration : state) {
    const Scenario scenario = parse_scenario(text).value();
    const Verdict verdict = run_scenario(scenario);
    if (verdict.last.tick != ticks || !verdict.failures.empty())
      state.SkipWithError("it played another round");
    state.counters["expectations"] = static_cast<double>(scenario.expectations.size());
  }
  state.counters["per_tick"] = benchmark::Counter(
      ticks, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

BENCHMARK(play_an_exported_scenario)->Arg(120'000)->Arg(480'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tiptoe::scenario
