#include "server/rounds/bots/timed_search.hpp"

#include <queue>
#include <ranges>
#include <unordered_set>

#include "minigames/stealth/judge_sight.hpp"
#include "minigames/stealth/storeys.hpp"

namespace tiptoe::bots {
namespace {

constexpr std::size_t max_visits = 1'500'000;
// Trusting the estimate more than it deserves trades a little time in the round for a far smaller
// search.
constexpr double haste = 1.5;
constexpr double creak_price_seconds = 20;

struct Temper {
  double glimpse_price_seconds;
  double max_meter;
  /// Danger is sampled a step apart, so a glimpse may be this many steps longer than it seems.
  int unseen_steps;
};
/// By nerve.
constexpr auto tempers = std::to_array<Temper>({{30, 0.6, 0}, {0.25, 0.85, 1}});

using Ranked = std::pair<double, int>;
using CheapestFirst = std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>>;

int price_of(const Study& study, const NavGraph::Move& move) {
  return move.ticks + (move.creaks ? study.pace.ticks_in(creak_price_seconds) : 0);
}

}  // namespace

struct TimedSearch::Visit {
  Leg leg;  // That led here.
  int from = nobody;
  int tick = 0;  // The next one to be played.
  std::size_t task = 0;
  double meter = 0;
  double cost = 0;
  bool seen = false;
};

TimedSearch::TimedSearch(const Study& study, std::span<const Task> tasks, Nerve nerve)
    : study_(study), tasks_(tasks.begin(), tasks.end()), nerve_(nerve) {
  ticks_to_win_.emplace_front(
      study.graph, [](int /*place*/) { return 0.0; },
      [](const NavGraph::Move& move) { return move.ticks; });
  for (const Task& task : std::views::reverse(tasks)) {
    const FlowField& afterward = ticks_to_win_.front();
    const auto cost_at = [&](int place) {
      if (!study.reaches(place, task.goal)) return FlowField::no_way;
      return afterward.cost(place) + interaction_at(study, place, task.goal).move.ticks;
    };
    const auto price = [&](const NavGraph::Move& move) {
      return move.is_open(task.open) ? price_of(study, move) : FlowField::no_way;
    };
    ticks_to_win_.emplace_front(study.graph, cost_at, price);
  }
}

TimedSearch::Danger TimedSearch::danger_at(const Forecast& forecast, const Leg& leg,
                                           int tick) const {
  const PlayerSettings& player = study_.stage.player;
  const Vec3 feet = study_.graph.position(leg.move.to);
  const bool crouched = leg.kind == Leg::Kind::wait && player.crouch_speed > 0;
  // Danger is sampled a step apart, so it keeps a step's distance.
  const double margin = study_.pace.per_tick(player.walk_speed) * study_.step_ticks();
  Danger danger = Danger::none;
  for (std::size_t index = 0; index < study_.habits.size(); ++index) {
    const GuardState& guard = forecast(index, tick);
    if (flat_distance(guard.position, feet) < study_.catch_distance + margin &&
        heights_overlap(guard.position, study_.stage.guard_size.height, feet,
                        player.height + player.jump_height)) {
      return Danger::touched;
    }
    // One who has left his patrol may turn any way.
    const double gaze_deg =
        guard.pose > GuardPose::calm ? yaw_of(feet - guard.position) : guard.yaw_deg;
    if (guard.watching() &&
        judge_sight(study_.bare_world, study_.sight, guard.position, gaze_deg, feet,
                    crouched ? player.crouch_chest_height : player.chest_height)
            .seen()) {
      danger = Danger::seen;
    }
  }
  return danger;
}

std::optional<TimedSearch::Visit> TimedSearch::after(const Forecast& forecast, const Visit& visit,
                                                     const Leg& leg, double glimpse_price) const {
  const Temper& temper = tempers[static_cast<std::size_t>(nerve_)];
  Visit next = visit;
  next.leg = leg;
  next.cost += price_of(study_, leg.move);
  if (leg.kind == Leg::Kind::interact) ++next.task;

  const int samples = std::max(1, leg.move.ticks / study_.step_ticks());
  const double seconds = study_.pace.per_tick(leg.move.ticks) / samples;
  for (int sample = 1; sample <= samples; ++sample) {
    next.tick = visit.tick + leg.move.ticks * sample / samples;
    const Danger danger = danger_at(forecast, leg, next.tick - 1);
    if (danger == Danger::seen) {
      next.meter +=
          seconds * (1 + (next.seen ? 0 : temper.unseen_steps)) / study_.meter.fill_seconds;
      next.cost += glimpse_price;
    } else {
      next.meter = std::max(0.0, next.meter - seconds / study_.meter.drain_seconds);
    }
    next.seen = danger == Danger::seen;
    if (danger == Danger::touched || (next.seen && next.meter > temper.max_meter))
      return std::nullopt;
  }
  return next;
}

std::vector<Leg> TimedSearch::plan(const Forecast& forecast, Outset outset, int ticks,
                                   double impatience) const {
  const double glimpse_price =
      study_.pace.ticks_in(tempers[static_cast<std::size_t>(nerve_)].glimpse_price_seconds) /
      impatience;
  const int step_ticks = study_.step_ticks();
  std::vector<Visit> visits{{.leg = {.move = {.to = outset.place}},
                             .tick = outset.tick,
                             .task = outset.task,
                             .meter = outset.meter}};
  std::unordered_set<std::uint64_t> tried;
  CheapestFirst open;
  open.emplace(0, 0);

  const auto consider = [&](int from, const Leg& leg) {
    const Visit& visit = visits[from];
    const int end_tick = visit.tick + leg.move.ticks;
    const std::uint64_t moment = (end_tick / step_ticks) * 3 + static_cast<int>(leg.kind);
    const std::uint64_t key =
        (moment * ticks_to_win_.size() + visit.task) * study_.graph.size() + leg.move.to;
    if (tried.contains(key)) return;
    std::optional<Visit> next = after(forecast, visit, leg, glimpse_price);
    if (!next || ticks_to_win_[next->task].cost(leg.move.to) == FlowField::no_way) return;
    tried.insert(key);
    next->from = from;
    open.emplace(next->cost + haste * ticks_to_win_[next->task].cost(leg.move.to), visits.size());
    visits.push_back(*next);
  };

  while (!open.empty() && visits.size() < max_visits) {
    const int index = open.top().second;
    open.pop();
    if (visits[index].task == tasks_.size() || visits[index].tick >= outset.tick + ticks) {
      std::vector<Leg> legs;
      for (int at = index; at != 0; at = visits[at].from) legs.push_back(visits[at].leg);
      std::ranges::reverse(legs);
      return legs;
    }
    const int here = visits[index].leg.move.to;
    const Task next = tasks_[visits[index].task];
    if (study_.reaches(here, next.goal)) consider(index, interaction_at(study_, here, next.goal));
    for (const NavGraph::Move& move : study_.graph.moves(here)) {
      if (move.is_open(next.open)) consider(index, {Leg::Kind::move, move});
    }
    consider(index, {Leg::Kind::wait, {.to = here, .ticks = step_ticks}});
  }
  return {};
}

}  // namespace tiptoe::bots
