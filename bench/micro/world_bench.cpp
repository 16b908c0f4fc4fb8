#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <numeric>

#include "../../tests/kit/structure_files.hpp"
#include "config/server/server_file.hpp"
#include "minigames/random.hpp"
#include "server/tools/maps/starter_map.hpp"
#include "world/import/bedrock/bedrock_world.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::structures {
namespace {

/// It is of the whole process, so run these benchmarks one at a time.
void count_peak_memory(benchmark::State& state) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// From the file that TIPTOE_BENCH_WORLD names to its counted blocks.
void read_a_world(benchmark::State& state) {
  const auto path = config::process_environment("TIPTOE_BENCH_WORLD");
  if (!path) return state.SkipWithError("TIPTOE_BENCH_WORLD does not name a world");
  for ([[maybe_unused]] const auto iteration : state) {
    const Result<Source> source = open_source(*path);
    if (!source || !source->world) {
      state.SkipWithError(source ? "it is not a world" : source.error().message.c_str());
      break;
    }
    const std::vector<std::int64_t>& counts = source->world->counts();
    state.counters["blocks"] = std::accumulate(counts.begin(), counts.end(), 0.0);
  }
  count_peak_memory(state);
}

/// The largest structure that may be read, of four blocks at random: from its bytes to the refusal.
void refuse_a_noisy_import(benchmark::State& state) {
  Random random(1);
  test::Sketch sketch = test::numbered_sketch({512, 128, 512}, 4);
  sketch.entry_at = [&](BlockPos) { return random.below(4); };
  const std::string file = test::gzipped(schem_file(sketch));
  for ([[maybe_unused]] const auto iteration : state) {
    if (maps::starter_map(parse_structure(file).value(), "")) state.SkipWithError("it was taken");
  }
  count_peak_memory(state);
}

BENCHMARK(refuse_a_noisy_import)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(read_a_world)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tiptoe::structures
