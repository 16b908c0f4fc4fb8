// What the largest maps cost to check, and what reloading one costs those who are being served.
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "../../tests/kit/large_maps.hpp"
#include "config/check.hpp"
#include "server/base/process.hpp"
#include "server/live/archive/replay_id.hpp"
#include "server/live/serve/server.hpp"
#include "server/tools/load/dial.hpp"
#include "server/tools/load/game_client.hpp"

namespace tiptoe::serve {
namespace {

using namespace std::chrono_literals;

/// A config folder with the game "large".
struct LargeGameFolder {
  explicit LargeGameFolder(const std::string& game) {
    std::filesystem::create_directories(file.parent_path());
    write(game);
  }
  ~LargeGameFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  void write(const std::string& game) const { std::ofstream(file) << game; }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("tiptoe-bench-{}", getpid());
  std::filesystem::path file = path / "games/large.json";
};

void forget_peak_memory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;
}

double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

void check_large_map(benchmark::State& bench, const std::string& game) {
  const LargeGameFolder folder(game);
  forget_peak_memory();
  for ([[maybe_unused]] const auto iteration : bench) {
    if (!config::check(folder.file.string())) bench.SkipWithError("the map was refused");
  }
  bench.counters["peak_MB"] = peak_megabytes();
}

/// A server of that folder, with a player in a round of its own from after each reload.
class ReloadedServer {
 public:
  explicit ReloadedServer(const LargeGameFolder& folder) {
    std::ofstream(folder.path / "server.json") << R"({
      "admin": {"token": "a-token-for-the-benchmark"}, "log": {"level": "error"},
      "rooms": {"countdown_seconds": 0}, "limits": {"requests_per_minute": 1000000}})";
    server_ = Server::open({.config_folder = folder.path,
                            .flags = {{"--port", "port", "0"},
                                      {"--data", "data", (folder.path / "data").string()}}})
                  .value();
    url_ = load::ServerUrl::parse(server_->url()).value();
    thread_ = std::jthread([this] { server_->run(); });
  }
  ~ReloadedServer() {
    server_->drain();
    server_->drain();
  }

  bool as_admin(std::string_view method, const std::string& path, std::string_view body) const {
    const auto reply = load::fetch(url_, method, "/api/admin/" + path, body,
                                   "Authorization: Bearer a-token-for-the-benchmark\r\n");
    return reply && reply->status == 200;
  }

  /// Asks for /healthz over and over until then. Gives the longest wait for an answer.
  std::chrono::duration<double, std::milli> longest_wait_until(const std::future<bool>& done) {
    std::chrono::steady_clock::duration longest{};
    do {
      const auto asked = std::chrono::steady_clock::now();
      static_cast<void>(load::fetch(url_, "GET", "/healthz").value());
      longest = std::max(longest, std::chrono::steady_clock::now() - asked);
      for (const auto& player : players_) player->receive();
    } while (done.wait_for(2ms) != std::future_status::ready);
    return longest;
  }

  /// The first one packs its map. A download is answered in its turn.
  void await_recordings() const {
    static_cast<void>(load::fetch(url_, "GET", "/api/replays/" + replay::new_replay_id("A")));
  }

  void start_a_round() {
    const std::string room = load::fetch(url_, "POST", "/api/rooms", R"({"game": "large"})")->body;
    const std::string code = nlohmann::json::parse(room).at("code");
    load::GameClient& player = *players_.emplace_back(std::make_unique<load::GameClient>(
        load::open_game_socket(url_, "room=" + code).value().stream));
    player.say_hello();
    for (; player.view().updates < 3 && !player.view().disconnect; player.receive())
      std::this_thread::sleep_for(5ms);
  }

 private:
  std::unique_ptr<Server> server_;
  load::ServerUrl url_;
  std::vector<std::unique_ptr<load::GameClient>> players_;
  std::jthread thread_;
};

/// Each time the map has one row fewer, so all of it is built again.
void reload_changed_map(benchmark::State& bench) {
  int rows = 128;
  const LargeGameFolder folder(test::sparse_game(rows));
  ReloadedServer server(folder);
  double longest_ms = 0;
  for ([[maybe_unused]] const auto iteration : bench) {
    folder.write(test::sparse_game(--rows));
    auto done =
        std::async(std::launch::async, [&] { return server.as_admin("POST", "reload", ""); });
    longest_ms = std::max(longest_ms, server.longest_wait_until(done).count());
    if (!done.get()) bench.SkipWithError("the reload failed");
  }
  bench.counters["longest_wait_ms"] = longest_ms;
}

/// An admin saves a setting of the large game, and then one more round begins on it.
void reload_saved_setting(benchmark::State& bench) {
  const LargeGameFolder folder(test::sparse_game());
  ReloadedServer server(folder);
  server.start_a_round();
  const auto resident_megabytes = [&] {
    server.await_recordings();
    malloc_trim(0);
    return static_cast<double>(monitoring::process_usage().resident_bytes) / 1e6;
  };
  bench.counters["first_MB"] = resident_megabytes();
  double longest_ms = 0;
  int range = 20;
  for ([[maybe_unused]] const auto iteration : bench) {
    auto done = std::async(std::launch::async, [&] {
      return server.as_admin("PATCH", "games/large",
                             fmt::format(R"({{"sight": {{"range": {}}}}})", ++range));
    });
    longest_ms = std::max(longest_ms, server.longest_wait_until(done).count());
    if (!done.get()) bench.SkipWithError("the save failed");
    bench.PauseTiming();
    server.start_a_round();
    bench.ResumeTiming();
  }
  bench.counters["last_MB"] = resident_megabytes();
  bench.counters["longest_wait_ms"] = longest_ms;
}

void five_times(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(5)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(check_large_map, flat, test::flat_game())->Apply(five_times);
BENCHMARK_CAPTURE(check_large_map, sparse, test::sparse_game())->Apply(five_times);
BENCHMARK(reload_changed_map)->Apply(five_times);
BENCHMARK(reload_saved_setting)->Apply(five_times);

}  // namespace
}  // namespace tiptoe::serve
