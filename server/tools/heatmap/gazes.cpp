#include "server/tools/heatmap/gazes.hpp"

#include <map>

#include "minigames/random.hpp"

namespace tiptoe::heatmap {
namespace {

constexpr int sampled_rounds = 100;
constexpr int sampled_round_seconds = 180;
constexpr double yaw_step_deg = 1;
// Each moment costs a look at every place on the map.
constexpr std::size_t max_moments = 600;

/// Calls `visit(state)` after every tick of every sampled round.
void watch_rounds(const Rules& rules, const auto& visit) {
  for (int seed = 1; seed <= sampled_rounds; ++seed) {
    const RoundSetup setup{.seed = static_cast<std::uint64_t>(seed), .seats = 0};
    const std::unique_ptr<Minigame> round = rules.start(setup);
    const RoundState& state = round->state();
    while (state.outcome == Outcome::playing &&
           state.tick < sampled_round_seconds * setup.tick_rate) {
      round->tick({});
      visit(state);
    }
  }
}

std::vector<Gaze> gazes_in(const RoundState& state) {
  std::vector<Gaze> gazes;
  for (const GuardState& guard : state.guards) {
    if (!guard.watching()) continue;
    gazes.push_back({guard.position, yaw_step_deg * std::round(guard.yaw_deg / yaw_step_deg)});
  }
  return gazes;
}

/// Every tick counts, with equal ones merged. It gives nothing when too many differ, as they do
/// once several guards move.
std::optional<std::vector<Moment>> every_moment(const Rules& rules, std::int64_t& ticks) {
  std::map<std::vector<double>, Moment> by_content;
  watch_rounds(rules, [&](const RoundState& state) {
    ++ticks;
    if (by_content.size() > max_moments) return;
    std::vector<Gaze> gazes = gazes_in(state);
    std::vector<double> content;
    for (const auto& [at, yaw_deg] : gazes)
      content.insert(content.end(), {at.x, at.y, at.z, yaw_deg});
    by_content.try_emplace(std::move(content), Moment{std::move(gazes)}).first->second.share += 1;
  });
  if (by_content.size() > max_moments) return std::nullopt;

  std::vector<Moment> moments;
  moments.reserve(by_content.size());
  for (auto& [content, moment] : by_content) {
    moments.push_back({std::move(moment.gazes), moment.share / static_cast<double>(ticks)});
  }
  return moments;
}

/// One tick from each of many equal stretches. It is drawn at random, because a fixed stride could
/// keep step with a patrol.
std::vector<Moment> spread_moments(const Rules& rules, std::int64_t ticks) {
  const double stretch = static_cast<double>(ticks) / max_moments;
  Random random(1);
  std::vector<Moment> moments;
  double next_tick = random.within({0, stretch});
  double ticks_seen = 0;
  watch_rounds(rules, [&](const RoundState& state) {
    if (++ticks_seen < next_tick || moments.size() == max_moments) return;
    moments.push_back({gazes_in(state), 1.0 / max_moments});
    next_tick = stretch * static_cast<double>(moments.size()) + random.within({0, stretch});
  });
  return moments;
}

}  // namespace

std::vector<Moment> sample_gazes(const Rules& rules) {
  std::int64_t ticks = 0;
  std::optional<std::vector<Moment>> moments = every_moment(rules, ticks);
  return moments ? std::move(*moments) : spread_moments(rules, ticks);
}

}  // namespace tiptoe::heatmap
