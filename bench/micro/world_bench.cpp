#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <numeric>

#include "config/server/server_file.hpp"
#include "world/import/bedrock/bedrock_world.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::structures {
namespace {

/// From the file that TIPTOE_BENCH_WORLD names to its counted blocks. The peak is of the whole
/// process, so run this one alone.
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
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

BENCHMARK(read_a_world)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tiptoe::structures
