#include "minigames/stealth/judge_sight.hpp"
#include "server/rounds/bots/bot.hpp"

namespace tiptoe::bots {
namespace {

// It keeps the meter under the share at which a gaze starts to follow, until it runs out of
// patience.
constexpr double careful_meter = 0.5;
constexpr double patience_seconds = 45;

/// What a place offers against a guard who looks straight at it.
struct Shelter {
  bool standing = true;
  bool crouching = true;
  bool too_close = false;
};

bool exposed_to(const Study& study, Vec3 guard, Vec3 feet, double chest_height) {
  // A shadow's very edge is no cover, so the points round the place must be hidden too.
  const double margin = study.stage.player.width / 6;
  return std::ranges::any_of(
      std::array<Vec3, 4>{{{margin, 0, 0}, {-margin, 0, 0}, {0, 0, margin}, {0, 0, -margin}}},
      [&](Vec3 shift) {
        return judge_sight(study.map.world, study.stage.sight, guard, yaw_of(feet - guard),
                           feet + shift, chest_height)
            .seen();
      });
}

Shelter shelter_at(const Study& study, Vec3 feet) {
  const PlayerSettings& player = study.stage.player;
  const double low_chest =
      player.crouch_speed > 0 ? player.crouch_chest_height : player.chest_height;
  Shelter shelter;
  for (const GuardPost& guard : study.map.guards) {
    shelter.standing &= !exposed_to(study, guard.position, feet, player.chest_height);
    shelter.crouching &= !exposed_to(study, guard.position, feet, low_chest);
    shelter.too_close |=
        distance_between(guard.position, feet) < study.stage.sight.close_range + player.width;
  }
  shelter.crouching |= study.stage.hides_the_still();
  return shelter;
}

struct CoverPlan {
  std::vector<Shelter> shelters;  // By place.
  std::vector<Leg> legs;
};

CoverPlan plan_cover(const Study& study) {
  CoverPlan plan;
  for (int place = 0; place < study.graph.size(); ++place) {
    plan.shelters.push_back(shelter_at(study, study.graph.position(place)));
  }
  // The price of a tick rises with the time since cover, so two short dashes beat one long one.
  const auto after = [&](Effort effort, const Leg& leg) {
    const Shelter& shelter = plan.shelters[leg.move.to];
    const int open_ticks = shelter.crouching ? 0 : effort.open_ticks + leg.move.ticks;
    const double open_seconds = study.pace.per_tick(open_ticks);
    const double price = 1 + open_seconds * open_seconds / 4 + (leg.move.creaks ? 30 : 0) +
                         (shelter.too_close ? 100 : 0);
    return Effort{effort.cost + leg.move.ticks * price, open_ticks};
  };
  plan.legs = find_route(study, Aim::sure, after).legs;
  return plan;
}

class CoverBot final : public Bot {
 public:
  CoverBot(const Study& study, std::shared_ptr<const CoverPlan> plan)
      : study_(study), plan_(std::move(plan)), guards_(study.habits.size()) {}

  Input act(int tick, Vec3 position, const Sighting& sighting) override {
    take_in(sighting);
    if (next_ == plan_->legs.size()) return {};
    if (leg_tick_ == 0 && plan_->shelters[place_].crouching) {
      const double waited_seconds = study_.pace.per_tick(waited_ticks_);
      const double allowed = careful_meter * std::max(1.0, waited_seconds / patience_seconds);
      if (worst_meter_of_dash(tick, sighting.meter) > std::max(allowed, sighting.meter)) {
        ++waited_ticks_;
        return {.crouch = !study_.stage.hides_the_still()};
      }
      waited_ticks_ = 0;
    }
    const Leg& leg = plan_->legs[next_];
    const Input input = input_for(study_, leg, leg_tick_, position);
    if (++leg_tick_ == leg.move.ticks) {
      place_ = leg.move.to;
      leg_tick_ = 0;
      ++next_;
    }
    return input;
  }

 private:
  struct Watched {
    std::optional<GuardState> state;
    int seen_tick = 0;
    std::optional<int> pose_since_tick;  // Unknown until it has seen a pose begin.
  };

  void take_in(const Sighting& sighting) {
    for (std::size_t guard = 0; guard < guards_.size(); ++guard) {
      const std::optional<GuardState>& now = sighting.guards[guard];
      if (!now) continue;
      Watched& watched = guards_[guard];
      if (watched.state ? watched.state->pose != now->pose : sighting.tick == 0) {
        watched.pose_since_tick = sighting.tick;
      }
      watched.state = now;
      watched.seen_tick = sighting.tick;
    }
  }

  // The first tick on which a guard could see a place, if he is not roused before.
  double earliest_sight(std::size_t guard, Vec3 feet) const {
    const Watched& watched = guards_[guard];
    const Habits& habits = study_.habits[guard];
    if (!watched.state) return 0;
    const GuardPose pose = watched.state->pose;
    const int since = watched.pose_since_tick.value_or(-habits.shortest_nap_ticks);
    int eyes_open = watched.seen_tick;
    if (pose == GuardPose::asleep) {
      eyes_open =
          std::max(eyes_open, since + habits.shortest_nap_ticks) + habits.shortest_waking_ticks;
    } else if (pose == GuardPose::waking) {
      eyes_open = std::max(eyes_open, since + habits.shortest_waking_ticks);
    }
    if (habits.turns_with_eyes_shut || pose > GuardPose::calm || roused_by(guard, 0))
      return eyes_open;
    return eyes_open + habits.ticks_to_cover(watched.state->yaw_deg,
                                             yaw_of(feet - watched.state->position),
                                             study_.stage.sight.full_angle_deg / 2);
  }

  bool roused_by(std::size_t guard, int noises) const {
    const std::optional<GuardState>& state = guards_[guard].state;
    return state && study_.stage.noise_pips > 0 &&
           state->noise_count + noises >= study_.stage.noise_pips;
  }

  // The fullest that the meter could get from here to the next cover.
  double worst_meter_of_dash(int tick, double meter) const {
    const double rise = study_.pace.per_tick(1 / study_.meter.fill_seconds);
    int noises = 0;
    int quiet_until = 0;
    bool disturbed = false;
    for (const Leg& leg : std::span(plan_->legs).subspan(next_)) {
      const Shelter& shelter = plan_->shelters[leg.move.to];
      tick += leg.move.ticks;
      if (leg.move.creaks && tick >= quiet_until) {
        ++noises;
        quiet_until = tick + study_.pace.ticks_in(1);
      }
      disturbed |= shelter.too_close;
      double first_sight = tick;
      for (std::size_t guard = 0; guard < guards_.size() && !shelter.standing; ++guard) {
        disturbed |= noises > 0 && roused_by(guard, noises);
        first_sight =
            std::min(first_sight, earliest_sight(guard, study_.graph.position(leg.move.to)));
      }
      if (disturbed && !shelter.standing) first_sight = 0;
      meter += rise * std::min<double>(leg.move.ticks, tick - first_sight);
      if (shelter.crouching) break;
    }
    return meter;
  }

  const Study& study_;
  std::shared_ptr<const CoverPlan> plan_;
  std::vector<Watched> guards_;
  std::size_t next_ = 0;
  int leg_tick_ = 0;
  int place_ = MoveGraph::spawn;
  int waited_ticks_ = 0;
};

}  // namespace

BotMaker cover_bots(const Study& study) {
  return [&study, plan = std::make_shared<const CoverPlan>(plan_cover(study))] {
    return std::make_unique<CoverBot>(study, plan);
  };
}

}  // namespace tiptoe::bots
