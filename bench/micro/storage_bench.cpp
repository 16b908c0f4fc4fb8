// What a win costs the database's thread, by how many times are stored. Set TMPDIR to a folder in
// memory to leave out the wait for the disk.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <future>
#include <stdexcept>

#include "server/base/metrics.hpp"
#include "server/live/storage/database.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::storage {
namespace {

const BoardKey busy_board{"vault", "rules-0", 1};

/// Half the times are on one board, where each party has ten. The rest are on 365 others.
void fill_database(const std::filesystem::path& folder, std::int64_t times) {
  std::filesystem::create_directories(folder);
  Connection connection =
      Connection::open(database_file(folder), Connection::IfAbsent::create).value();
  const std::string script = fmt::format(
      "PRAGMA cache_size = -500000; BEGIN;"
      "WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < {})"
      " INSERT INTO times SELECT NULL, 'time-' || n, 'vault', 'rules-' || (n % 2 * (1 + n % 365)),"
      " 1, 2000000000 - n, 0, 'replay-' || n, n, json_array('Runner ' || (n / 20)), 0 FROM count;"
      "INSERT INTO names SELECT id, 0, party ->> 0 FROM times; COMMIT;",
      times);
  if (!migrate(connection, migrations()) || !connection.run_script(script.c_str()))
    throw std::runtime_error("cannot fill a database in " + folder.string());
}

/// A store for each size, since the library runs a benchmark several times.
class FilledStore {
 public:
  static Store& with(std::int64_t times) {
    static std::map<std::int64_t, FilledStore> stores;
    return *stores.try_emplace(times, times).first->second.store_;
  }

  explicit FilledStore(std::int64_t times)
      : folder_(std::filesystem::temp_directory_path() /
                fmt::format("tiptoe-bench-{}-{}", getpid(), times)) {
    fill_database(folder_, times);
    store_ = Store::open(folder_, metrics_).value();
  }
  ~FilledStore() {
    store_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

 private:
  std::filesystem::path folder_;
  monitoring::Metrics metrics_;
  std::unique_ptr<Store> store_;
};

void save_win(benchmark::State& bench, bool is_record) {
  static std::int64_t wins = 0;
  Store& store = FilledStore::with(bench.range());
  for ([[maybe_unused]] const auto iteration : bench) {
    std::promise<int> rank;
    ++wins;
    store.record({.board = busy_board,
                  .won = true,
                  .time_ms = is_record ? 1'000'000'000 - wins : 3'000'000'000,
                  .names = {fmt::format("Winner {}", wins)},
                  .replay_id = fmt::format("win-{}", wins)},
                 [&](const Result<Placing>& placing) { rank.set_value(placing.value().rank); });
    if (rank.get_future().get() != (is_record ? 1 : 0)) bench.SkipWithError("a wrong rank");
  }
}

void read_board(benchmark::State& bench) {
  Store& store = FilledStore::with(bench.range());
  for ([[maybe_unused]] const auto iteration : bench) {
    std::promise<int> places;
    store.board(busy_board, [&](const Result<Board>& board) {
      places.set_value(static_cast<int>(board.value().times.size()));
    });
    if (places.get_future().get() != places_per_board) bench.SkipWithError("a short board");
  }
}

void by_stored_times(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(2000)->Arg(100'000)->Arg(1'000'000);
  benchmark->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(save_win, record, true)->Apply(by_stored_times);
BENCHMARK_CAPTURE(save_win, too_slow, false)->Apply(by_stored_times);
BENCHMARK(read_board)->Apply(by_stored_times);

}  // namespace
}  // namespace tiptoe::storage
