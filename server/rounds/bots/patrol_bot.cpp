#include <utility>

#include "server/rounds/bots/bot.hpp"

namespace tiptoe::bots {
namespace {

constexpr double rethink_seconds = 1;
// It plans this far ahead, and plans anew when half of that is over.
constexpr double horizon_seconds = 16;
// A guard who has left his patrol is expected to go straight on for this long, and then go back.
constexpr double stray_seconds = 4;
// After this long at one task, it minds a glimpse less and less.
constexpr double impatient_after_seconds = 45;

class PatrolBot final : public Bot {
 public:
  PatrolBot(const Study& study, std::shared_ptr<Itinerary<TimedSearch>> itinerary)
      : study_(study),
        itinerary_(std::move(itinerary)),
        search_(&itinerary_->from(NavGraph::spawn, {})),
        guards_(study.habits.size()),
        last_seen_(guards_.size()) {}

  Input act(const Present& present, const Sighting& sighting) override {
    take_in(sighting);
    ++task_ticks_;
    const double plan_age = study_.pace.per_tick(present.tick - planned_tick_);
    const bool is_stale = plan_age >= (surprised_ ? rethink_seconds : horizon_seconds / 2);
    if (leg_tick_ == 0 && is_stale) rethink(present.tick, sighting.meter);
    if (next_ == legs_.size()) return {.crouch = true};

    const Leg& leg = legs_[next_];
    const Input input = input_for(study_, leg, leg_tick_, present.position);
    if (++leg_tick_ == leg.move.ticks) {
      place_ = leg.move.to;
      if (leg.kind == Leg::Kind::interact) {
        ++task_;
        task_ticks_ = 0;
      }
      leg_tick_ = 0;
      ++next_;
    }
    return input;
  }

  void start_over(int place, Progress progress) override {
    search_ = &itinerary_->from(place, progress);
    task_ = 0;
    place_ = place;
    leg_tick_ = task_ticks_ = 0;
    legs_.clear();
    next_ = 0;
    planned_tick_ = long_ago;
  }

 private:
  static constexpr int long_ago = -1'000'000;

  // He is expected to follow the remembered track, some ticks ahead or behind, unless he strays.
  struct Expected {
    int lead_ticks = 0;
    int stray_tick = 0;
    std::vector<GuardState> stray{};  ///< By tick, from that one.

    bool strays_on(int tick) const {
      return tick >= stray_tick && tick - stray_tick < std::ssize(stray);
    }
  };

  const GuardState& expect(std::size_t guard, int tick) const {
    const Expected& expected = guards_[guard];
    const std::vector<GuardState>& track = study_.habits[guard].track;
    if (expected.strays_on(tick)) return expected.stray[tick - expected.stray_tick];
    return track[std::clamp<std::ptrdiff_t>(tick + expected.lead_ticks, 0, std::ssize(track) - 1)];
  }

  void take_in(const Sighting& sighting) {
    for (std::size_t guard = 0; guard < guards_.size(); ++guard) {
      const std::optional<GuardState> before =
          std::exchange(last_seen_[guard], sighting.guards[guard]);
      if (!sighting.guards[guard]) continue;
      const GuardState& seen = *sighting.guards[guard];
      const Vec3 stride = before ? seen.position - before->position : Vec3{};
      const auto matches = [&](const GuardState& state) {
        return state.pose == seen.pose && std::abs(turn_between(state.yaw_deg, seen.yaw_deg)) < 1 &&
               distance_between(state.position, seen.position) < study_.stage.player.width / 4;
      };
      if (guards_[guard].stray.empty() && matches(expect(guard, sighting.tick))) continue;
      surprised_ = true;
      const std::vector<GuardState>& track = study_.habits[guard].track;
      const auto match = std::ranges::find_if(track, matches);
      guards_[guard] = match == track.end()
                           ? astray(track, seen, sighting.tick, stride)
                           : Expected{static_cast<int>(match - track.begin()) - sighting.tick};
    }
  }

  Expected astray(std::span<const GuardState> track, const GuardState& seen, int tick,
                  Vec3 stride) const {
    // The track repeats itself, so its first minutes will do.
    track = track.first(std::min<std::size_t>(track.size(), study_.pace.ticks_in(120)));
    const auto nearest = std::ranges::min_element(track, {}, [&](const GuardState& state) {
      return distance_between(state.position, seen.position);
    });
    const int ticks = study_.pace.ticks_in(stray_seconds);
    Expected expected{static_cast<int>(nearest - track.begin()) - tick - ticks, tick};
    for (GuardState state = seen; std::ssize(expected.stray) < ticks;) {
      expected.stray.push_back(state);
      if (body_fits(study_.bare_world, study_.stage.guard_size, state.position + stride))
        state.position += stride;
    }
    return expected;
  }

  // With no safe way it keeps to its last plan, which at least keeps it moving.
  void rethink(int tick, double meter) {
    planned_tick_ = tick;
    const Forecast forecast = [this](std::size_t guard, int at) -> const GuardState& {
      return expect(guard, at);
    };
    const bool any_astray =
        std::ranges::any_of(guards_, [&](const Expected& each) { return each.strays_on(tick); });
    const double waited =
        std::max(1.0, study_.pace.per_tick(task_ticks_) / impatient_after_seconds);
    std::vector<Leg> legs =
        search_->plan(forecast, {place_, tick, task_, meter},
                      study_.pace.ticks_in(any_astray ? 2 * stray_seconds : horizon_seconds),
                      waited * waited * waited * waited);
    surprised_ = legs.empty() || any_astray;
    if (legs.empty()) return;
    legs_ = std::move(legs);
    next_ = 0;
  }

  const Study& study_;
  std::shared_ptr<Itinerary<TimedSearch>> itinerary_;
  const TimedSearch* search_;
  std::vector<Expected> guards_;
  std::vector<std::optional<GuardState>> last_seen_;
  std::vector<Leg> legs_;
  std::size_t next_ = 0;
  std::size_t task_ = 0;
  int leg_tick_ = 0;
  int place_ = NavGraph::spawn;
  int task_ticks_ = 0;
  bool surprised_ = false;
  int planned_tick_ = long_ago;
};

}  // namespace

BotMaker patrol_bots(const Study& study, Nerve nerve) {
  const auto itinerary = std::make_shared<Itinerary<TimedSearch>>(
      study, whole_errand(study), [&study, nerve](int /*start*/, std::span<const Task> tasks) {
        return TimedSearch(study, tasks, nerve);
      });
  return [&study, itinerary] { return std::make_unique<PatrolBot>(study, itinerary); };
}

}  // namespace tiptoe::bots
