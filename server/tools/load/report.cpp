#include "server/tools/load/report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"

namespace tiptoe::load {
namespace {

double tenths(double value) { return std::round(value * 10) / 10; }
double thousandths(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

std::string LoadReport::json() const {
  const nlohmann::ordered_json report{
      {"players", players},
      {"joined", joined},
      {"dropped", dropped},
      {"updates_per_player_per_s", tenths(updates_per_player_per_s)},
      {"slowest_player_updates_per_s", tenths(slowest_player_updates_per_s)},
      {"inputs_per_player_per_s", tenths(inputs_per_player_per_s)},
      {"input_to_update_ms", {{"p50", delay_p50_ms}, {"p99", delay_p99_ms}, {"max", delay_max_ms}}},
      {"bytes_down_per_player_per_s", tenths(bytes_down_per_player_per_s)},
      {"bytes_up_per_player_per_s", tenths(bytes_up_per_player_per_s)},
      {"moving_share", thousandths(moving_share)},
      {"seen_share", thousandths(seen_share)},
      {"catches", catches},
      {"rounds", rounds},
      {"join_seconds", tenths(join_seconds)},
      {"seconds", tenths(seconds)},
      {"problems", problems}};
  return config::one_line(report) + "\n";
}

std::string LoadReport::text() const {
  std::string lines = fmt::format(
      "{} of {} players joined in {:.1f} s, and {} were dropped\n"
      "over {:.1f} s, each second a player got {:.1f} updates (the slowest {:.1f}) and sent {:.1f} "
      "inputs\n"
      "that is {:.0f} bytes down and {:.0f} up\n"
      "from input to update: median {:.1f} ms, 99% within {:.1f} ms, slowest {:.1f} ms\n"
      "{} catches, and {} rounds ended\n",
      joined, players, join_seconds, dropped, seconds, updates_per_player_per_s,
      slowest_player_updates_per_s, inputs_per_player_per_s, bytes_down_per_player_per_s,
      bytes_up_per_player_per_s, delay_p50_ms, delay_p99_ms, delay_max_ms, catches, rounds);
  for (const auto& [problem, count] : problems)
    lines += fmt::format("{} times: {}\n", count, problem);
  return lines;
}

}  // namespace tiptoe::load
