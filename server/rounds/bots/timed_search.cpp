#include "server/rounds/bots/timed_search.hpp"

#include <queue>
#include <unordered_set>

#include "minigames/stealth/judge_sight.hpp"
#include "minigames/stealth/storeys.hpp"

namespace tiptoe::bots {
namespace {

constexpr std::size_t max_visits = 1'500'000;
// Trusting the estimate more than it deserves trades a little time in the round for a far smaller
// search.
constexpr double haste = 1.5;
constexpr double glimpse_price_seconds = 30;
constexpr double creak_price_seconds = 20;
constexpr double max_meter = 0.6;

using Ranked = std::pair<double, int>;
using CheapestFirst = std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>>;

int price_of(const Study& study, const MoveGraph::Move& move) {
  return move.ticks + (move.creaks ? study.pace.ticks_in(creak_price_seconds) : 0);
}

}  // namespace

struct TimedSearch::Visit {
  Leg leg;  // That led here.
  int from = nobody;
  int tick = 0;  // The next one to be played.
  std::size_t objective = 0;
  double meter = 0;
  double cost = 0;
};

TimedSearch::TimedSearch(const Study& study) : study_(study) {
  const auto price = [&](const MoveGraph::Move& move) { return price_of(study, move); };
  ticks_to_win_.emplace_front(study.graph, [](int /*place*/) { return 0.0; }, price);
  for (int objective = static_cast<int>(study.map.objectives.size()); objective-- > 0;) {
    const FlowField& afterward = ticks_to_win_.front();
    const auto cost_at = [&](int place) {
      if (!study.reaches(place, objective)) return FlowField::no_way;
      return afterward.cost(place) + interaction_at(study, place, objective).move.ticks;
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
  const double margin = study_.pace.per_tick(player.walk_speed) * study_.graph.step_ticks();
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
        judge_sight(study_.map.world, study_.stage.sight, guard.position, gaze_deg, feet,
                    crouched ? player.crouch_chest_height : player.chest_height)
            .seen()) {
      danger = Danger::seen;
    }
  }
  return danger;
}

std::optional<TimedSearch::Visit> TimedSearch::after(const Forecast& forecast, const Visit& visit,
                                                     const Leg& leg) const {
  Visit next = visit;
  next.leg = leg;
  next.cost += price_of(study_, leg.move);
  if (leg.kind == Leg::Kind::interact) ++next.objective;

  const int samples = std::max(1, leg.move.ticks / study_.graph.step_ticks());
  const double seconds = study_.pace.per_tick(leg.move.ticks) / samples;
  for (int sample = 1; sample <= samples; ++sample) {
    next.tick = visit.tick + leg.move.ticks * sample / samples;
    const Danger danger = danger_at(forecast, leg, next.tick - 1);
    if (danger == Danger::seen) {
      next.meter += seconds / study_.meter.fill_seconds;
      next.cost += study_.pace.ticks_in(glimpse_price_seconds);
    } else {
      next.meter = std::max(0.0, next.meter - seconds / study_.meter.drain_seconds);
    }
    if (danger == Danger::touched || next.meter > max_meter) return std::nullopt;
  }
  return next;
}

std::vector<Leg> TimedSearch::plan(const Forecast& forecast, int place, int tick,
                                   std::size_t objective) const {
  const int step_ticks = study_.graph.step_ticks();
  const int last_tick = study_.pace.ticks_in(study_.stage.limit_seconds);
  std::vector<Visit> visits{{.leg = {.move = {.to = place}}, .tick = tick, .objective = objective}};
  std::unordered_set<std::uint64_t> tried;
  CheapestFirst open;
  open.emplace(0, 0);

  const auto consider = [&](int from, const Leg& leg) {
    const Visit& visit = visits[from];
    const int end_tick = visit.tick + leg.move.ticks;
    const std::uint64_t moment = (end_tick / step_ticks) * 3 + static_cast<int>(leg.kind);
    const std::uint64_t key =
        (moment * ticks_to_win_.size() + visit.objective) * study_.graph.size() + leg.move.to;
    if (end_tick > last_tick || tried.contains(key)) return;
    std::optional<Visit> next = after(forecast, visit, leg);
    if (!next || ticks_to_win_[next->objective].cost(leg.move.to) == FlowField::no_way) return;
    tried.insert(key);
    next->from = from;
    open.emplace(next->cost + haste * ticks_to_win_[next->objective].cost(leg.move.to),
                 visits.size());
    visits.push_back(*next);
  };

  while (!open.empty() && visits.size() < max_visits) {
    const int index = open.top().second;
    open.pop();
    if (visits[index].objective == study_.map.objectives.size()) {
      std::vector<Leg> legs;
      for (int at = index; at != 0; at = visits[at].from) legs.push_back(visits[at].leg);
      std::ranges::reverse(legs);
      return legs;
    }
    const int here = visits[index].leg.move.to;
    if (study_.reaches(here, visits[index].objective))
      consider(index, interaction_at(study_, here, static_cast<int>(visits[index].objective)));
    for (const MoveGraph::Move& move : study_.graph.moves(here)) {
      consider(index, {Leg::Kind::move, move});
    }
    consider(index, {Leg::Kind::wait, {.to = here, .ticks = step_ticks}});
  }
  return {};
}

}  // namespace tiptoe::bots
