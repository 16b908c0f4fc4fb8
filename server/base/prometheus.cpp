#include <fmt/format.h>

#include "server/base/metrics.hpp"
#include "server/base/process.hpp"

namespace tiptoe::monitoring {
namespace {

std::string escaped_label(std::string_view value) {
  std::string text;
  for (const char letter : value) {
    if (letter == '\\' || letter == '"' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
  }
  return text;
}

/// Writes Prometheus's text format, version 0.0.4.
class Exposition {
 public:
  void counter(std::string_view name, std::string_view help, auto value) {
    introduce(name, "counter", help);
    text_ += fmt::format("{} {}\n", name, value);
  }

  void gauge(std::string_view name, std::string_view help, auto value,
             std::string_view labels = {}) {
    introduce(name, "gauge", help);
    text_ += fmt::format("{}{} {}\n", name, labels, value);
  }

  void family(std::string_view name, std::string_view help, const CounterFamily& counters,
              std::string_view label, std::string_view second_label = {}) {
    introduce(name, "counter", help);
    for (const auto& [labels, value] : counters.values()) {
      text_ += fmt::format(R"({}{{{}="{}")", name, label, escaped_label(labels[0]));
      if (!second_label.empty()) {
        text_ += fmt::format(R"(,{}="{}")", second_label, escaped_label(labels[1]));
      }
      text_ += fmt::format("}} {}\n", value);
    }
  }

  void histogram(std::string_view name, std::string_view help,
                 const DurationHistogram::Reading& reading) {
    introduce(name, "histogram", help);
    std::uint64_t within = 0;
    for (std::size_t bucket = 0; bucket < DurationHistogram::bounds_us.size(); ++bucket) {
      within += reading.counts[bucket];
      const double bound_seconds = static_cast<double>(DurationHistogram::bounds_us[bucket]) / 1e6;
      text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound_seconds, within);
    }
    text_ += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name,
                         reading.total(), static_cast<double>(reading.sum_ns) / 1e9);
  }

  std::string take_text() { return std::move(text_); }

 private:
  void introduce(std::string_view name, std::string_view type, std::string_view help) {
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  }

  std::string text_;
};

void expose_play(Exposition& out, const Metrics& metrics) {
  out.histogram("tiptoe_tick_duration_seconds", "Time for one thread to tick all its rooms.",
                metrics.tick_time.read());
  out.counter("tiptoe_ticks_skipped_total", "Ticks given up after a stall.",
              metrics.ticks_skipped.value());
  out.gauge("tiptoe_rooms", "Open rooms.", metrics.rooms.value());
  out.gauge("tiptoe_players", "Connected players.", metrics.players.value());
  out.gauge("tiptoe_spectators", "Connected spectators.", metrics.spectators.value());
  out.family("tiptoe_rounds_total", "Finished rounds.", metrics.rounds, "game", "outcome");
  out.counter("tiptoe_room_faults_total", "Rooms closed by a fault in their game.",
              metrics.room_faults.value());
}

void expose_service(Exposition& out, const Metrics& metrics) {
  out.gauge("tiptoe_connections", "Open sockets.", metrics.connections.value());
  out.counter("tiptoe_received_bytes_total", "Bytes read from clients.",
              metrics.bytes_received.value());
  out.counter("tiptoe_sent_bytes_total", "Bytes written to clients.", metrics.bytes_sent.value());
  out.family("tiptoe_refusals_total", "Requests and connections turned away.", metrics.refusals,
             "reason");
  out.family("tiptoe_config_reloads_total", "Attempts to reload the config.", metrics.reloads,
             "result");
  out.family("tiptoe_storage_errors_total", "Failures to use the data folder.",
             metrics.storage_errors, "store");
  out.family("tiptoe_webhooks_total", "Messages for the webhook, by what became of them.",
             metrics.webhooks, "result");
  out.gauge("tiptoe_results_waiting", "Finished rounds that are not saved yet.",
            metrics.results_waiting.value());
  out.gauge("tiptoe_replay_bytes", "Size of the recordings on disk.", metrics.replay_bytes.value());
  out.gauge("tiptoe_build_info", "The running version.", 1, "{version=\"" TIPTOE_VERSION "\"}");
}

void expose_process(Exposition& out, const ProcessUsage& usage) {
  out.counter("process_cpu_seconds_total", "User and system CPU time.", usage.cpu_seconds);
  out.gauge("process_resident_memory_bytes", "Resident memory.", usage.resident_bytes);
  out.gauge("process_open_fds", "Open files and sockets.", usage.open_files);
  out.gauge("process_max_fds", "Limit on open files and sockets.", usage.max_open_files);
  out.gauge("process_start_time_seconds", "Unix time of the start.", usage.start_unix_seconds);
}

}  // namespace

std::string prometheus_text(const Metrics& metrics) {
  Exposition out;
  expose_play(out, metrics);
  expose_service(out, metrics);
  for (const auto& gauge : metrics.registered.read())
    out.gauge(gauge.name, gauge.help, gauge.value);
  expose_process(out, process_usage());
  return out.take_text();
}

}  // namespace tiptoe::monitoring
