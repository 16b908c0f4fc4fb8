#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

// Any thread may use anything here. Threads share each number, so code that runs for every player
// should sum over its tick and add once.
namespace tiptoe::monitoring {

class Counter {
 public:
  void add(std::uint64_t amount = 1) { value_.fetch_add(amount, std::memory_order_relaxed); }
  std::uint64_t value() const { return value_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::uint64_t> value_ = 0;
};

class Gauge {
 public:
  void add(std::int64_t change) { value_.fetch_add(change, std::memory_order_relaxed); }
  void set(std::int64_t value) { value_.store(value, std::memory_order_relaxed); }
  std::int64_t value() const { return value_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::int64_t> value_ = 0;
};

/// Counters told apart by one or two labels. It takes a lock, so it is for events, not for ticks.
/// Every label makes a series for good: never use a client's text as one.
class CounterFamily {
 public:
  using Labels = std::array<std::string, 2>;

  /// Lists a series at 0, so that a monitor sees its first increase.
  void declare(std::string_view label, std::string_view second_label = {});
  void add(std::string_view label, std::string_view second_label = {});
  std::uint64_t value(std::string_view label, std::string_view second_label = {}) const;
  std::map<Labels, std::uint64_t> values() const;

 private:
  mutable std::mutex mutex_;
  std::map<Labels, std::uint64_t> values_;
};

class DurationHistogram {
 public:
  static constexpr auto bounds_us = std::to_array<std::int64_t>(
      {50, 100, 250, 500, 1'000, 2'500, 5'000, 10'000, 15'000, 25'000, 35'000, 50'000, 100'000});

  struct Reading {
    /// For each bound, the durations above the one before it; last, those above them all.
    std::array<std::uint64_t, bounds_us.size() + 1> counts{};
    std::uint64_t sum_ns = 0;

    std::uint64_t total() const;
    Reading since(const Reading& earlier) const;
    double mean_ms() const;
    /// The least bound that `share` of the durations are within, or else twice the last bound.
    double bound_ms(double share) const;
  };

  void observe(std::chrono::nanoseconds duration);
  Reading read() const;

 private:
  std::array<Counter, bounds_us.size() + 1> counts_;
  Counter sum_ns_;
};

/// Gauges that are listed only once a part of the server asks for them.
class RegisteredGauges {
 public:
  struct Reading {
    std::string name;
    std::string help;
    std::int64_t value = 0;
  };

  /// The same name gives the same gauge, which lasts as long as this does.
  Gauge& named(const std::string& name, std::string_view help);
  /// In order of name.
  std::vector<Reading> read() const;

 private:
  struct Described {
    std::string help;
    Gauge gauge;
  };

  mutable std::mutex mutex_;
  std::map<std::string, Described> gauges_;
};

/// All that one server counts.
struct Metrics {
  DurationHistogram tick_time;  ///< One thread's tick of all its rooms.
  Counter ticks_skipped;        ///< Given up after a stall.
  Gauge rooms;
  Gauge players;  ///< Connected and seated.
  Gauge spectators;
  Gauge connections;  ///< Open sockets of any kind.
  Counter bytes_received;
  Counter bytes_sent;
  CounterFamily refusals;        ///< By reason, such as "room_full".
  CounterFamily rounds;          ///< By game and outcome: "won" or "lost".
  CounterFamily reloads;         ///< By result: "ok" or "failed".
  Counter room_faults;           ///< Rooms closed by an exception in their game.
  CounterFamily storage_errors;  ///< By store: "database" or "replays".
  Gauge results_waiting;         ///< Finished rounds that the database has yet to take.
  Gauge replay_bytes;            ///< On disk.
  CounterFamily webhooks;        ///< By result: "delivered", "failed" or "dropped".
  RegisteredGauges registered;   ///< Of parts that only some servers have.
};

/// The body of /metrics, with the process's CPU time, memory and open files.
std::string prometheus_text(const Metrics& metrics);
inline constexpr std::string_view prometheus_content_type =
    "text/plain; version=0.0.4; charset=utf-8";

}  // namespace tiptoe::monitoring
