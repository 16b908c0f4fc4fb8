#include "server/rounds/bots/bot.hpp"

namespace tiptoe::bots {
namespace {

constexpr double rethink_seconds = 1;
// A search that finds nothing is the slowest kind, so after a few the bot stays where it is.
constexpr int max_failed_plans = 3;

class PatrolBot final : public Bot {
 public:
  PatrolBot(const Study& study, std::shared_ptr<Itinerary<TimedSearch>> itinerary)
      : study_(study),
        itinerary_(std::move(itinerary)),
        search_(&itinerary_->from(NavGraph::spawn, {})),
        guards_(study.habits.size()) {}

  Input act(const Present& present, const Sighting& sighting) override {
    take_in(sighting);
    if (leg_tick_ == 0 && surprised_ && present.tick >= rethink_tick_) rethink(present.tick);
    if (next_ == legs_.size()) return {.crouch = true};

    const Leg& leg = legs_[next_];
    const Input input = input_for(study_, leg, leg_tick_, present.position);
    if (++leg_tick_ == leg.move.ticks) {
      place_ = leg.move.to;
      if (leg.kind == Leg::Kind::interact) ++task_;
      leg_tick_ = 0;
      ++next_;
    }
    return input;
  }

  void start_over(int place, Progress progress) override {
    search_ = &itinerary_->from(place, progress);
    task_ = 0;
    place_ = place;
    leg_tick_ = rethink_tick_ = 0;
    surprised_ = true;
  }

 private:
  // He is expected to follow the remembered track, some ticks ahead or behind, unless he strays.
  struct Expected {
    int lead_ticks = 0;
    std::optional<GuardState> stray;
  };

  const GuardState& expect(std::size_t guard, int tick) const {
    const Expected& expected = guards_[guard];
    const std::vector<GuardState>& track = study_.habits[guard].track;
    if (expected.stray) return *expected.stray;
    return track[std::clamp<std::ptrdiff_t>(tick + expected.lead_ticks, 0, std::ssize(track) - 1)];
  }

  void take_in(const Sighting& sighting) {
    for (std::size_t guard = 0; guard < guards_.size(); ++guard) {
      if (!sighting.guards[guard]) continue;
      const GuardState& seen = *sighting.guards[guard];
      const auto matches = [&](const GuardState& state) {
        return state.pose == seen.pose && std::abs(turn_between(state.yaw_deg, seen.yaw_deg)) < 1 &&
               distance_between(state.position, seen.position) < study_.stage.player.width / 4;
      };
      if (matches(expect(guard, sighting.tick))) continue;
      surprised_ = true;
      const std::vector<GuardState>& track = study_.habits[guard].track;
      const auto match = std::ranges::find_if(track, matches);
      guards_[guard] = match == track.end()
                           ? Expected{.stray = seen}
                           : Expected{static_cast<int>(match - track.begin()) - sighting.tick};
    }
  }

  void rethink(int tick) {
    rethink_tick_ = tick + study_.pace.ticks_in(rethink_seconds);
    const Forecast forecast = [this](std::size_t guard, int at) -> const GuardState& {
      return expect(guard, at);
    };
    legs_ = search_->plan(forecast, place_, tick, task_);
    next_ = 0;
    surprised_ = legs_.empty();
    if (legs_.empty() && ++failed_plans_ == max_failed_plans) {
      rethink_tick_ = std::numeric_limits<int>::max();
    }
  }

  const Study& study_;
  std::shared_ptr<Itinerary<TimedSearch>> itinerary_;
  const TimedSearch* search_;
  std::vector<Expected> guards_;
  std::vector<Leg> legs_;
  std::size_t next_ = 0;
  std::size_t task_ = 0;
  int leg_tick_ = 0;
  int place_ = NavGraph::spawn;
  bool surprised_ = true;
  int rethink_tick_ = 0;
  int failed_plans_ = 0;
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
