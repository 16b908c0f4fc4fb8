#include "server/rounds/bots/bot.hpp"
#include "server/rounds/bots/flow_field.hpp"

namespace tiptoe::bots {
namespace {

// The fullest meter that it risks. Once it has got nowhere for this long, it risks more and more.
constexpr double daring_meter = 0.9;
constexpr double stalemate_seconds = 45;

FlowField way_to_cover(const Study& study, const Shelters& shelters, DoorSet open) {
  return {study.graph, [&](int place) { return shelters[place].crouching ? 0 : FlowField::no_way; },
          [&](const NavGraph::Move& move) {
            return move.is_open(open) ? move.ticks : FlowField::no_way;
          }};
}

FlowField way_to_goal(const Study& study, const Shelters& shelters, Task task,
                      const FlowField& to_cover) {
  // Far from cover it could only move while the guards are blind.
  const auto price = [&](const NavGraph::Move& move) {
    if (!move.is_open(task.open)) return FlowField::no_way;
    const double fills = to_cover.cost(move.to) / study.pace.ticks_in(study.meter.fill_seconds);
    const double exposure = study.stage.hides_the_still() ? 0 : std::min(fills * fills, 10.0);
    return move.ticks * (1 + exposure + disturbance_price(move, shelters[move.to]));
  };
  return {study.graph,
          [&](int place) { return study.reaches(place, task.goal) ? 0 : FlowField::no_way; },
          price};
}

/// The ways to cover and to the goal, during one task.
struct Bearings {
  int goal;
  const FlowField* to_cover;
  const FlowField* to_goal;
};

/// Works each way out once, for all of a study's bots.
class Atlas {
 public:
  Atlas(const Study& study, std::shared_ptr<const Shelters> shelters)
      : study_(study),
        shelters_(std::move(shelters)),
        itinerary_(study, whole_errand(study), [this](int /*start*/, std::span<const Task> tasks) {
          std::vector<Bearings> all;
          for (const Task task : tasks) all.push_back(bearings_for(task));
          return all;
        }) {}
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;

  std::span<const Bearings> from(int place, Progress progress) {
    return itinerary_.from(place, progress);
  }

 private:
  Bearings bearings_for(Task task) {
    if (!to_cover_.contains(task.open))
      to_cover_.emplace(task.open, way_to_cover(study_, *shelters_, task.open));
    const FlowField& to_cover = to_cover_.at(task.open);
    const std::pair key(task.goal, task.open);
    if (!to_goal_.contains(key))
      to_goal_.emplace(key, way_to_goal(study_, *shelters_, task, to_cover));
    return {task.goal, &to_cover, &to_goal_.at(key)};
  }

  const Study& study_;
  std::shared_ptr<const Shelters> shelters_;
  std::map<DoorSet, FlowField> to_cover_;
  std::map<std::pair<int, DoorSet>, FlowField> to_goal_;
  Itinerary<std::vector<Bearings>> itinerary_;
};

class GazeBot final : public Bot {
 public:
  GazeBot(const Study& study, std::shared_ptr<const Shelters> shelters,
          std::shared_ptr<Atlas> atlas)
      : study_(study),
        gaze_(study, std::move(shelters)),
        atlas_(std::move(atlas)),
        visited_(study.graph.size()),
        rest_(atlas_->from(NavGraph::spawn, {})) {}

  Input act(const Present& present, const Sighting& sighting) override {
    gaze_.take_in(sighting);
    if (!rest_.empty() && present.progress.is_done(study_, rest_.front().goal)) {
      take_up(rest_.subspan(1));
      unseen_.push_back({present.tick, 0, 1});
    }
    if (rest_.empty()) return lying_low(study_);
    ++stalled_ticks_;
    if (!leg_) {
      const Outlook now = outlook_now(present.tick, sighting);
      leg_ = choose_leg(now);
      const Outlook then = gaze_.after(now, *leg_);
      const bool hidden = leg_->kind == Leg::Kind::wait;
      unseen_.push_back({then.tick, hidden ? 0 : then.meter - now.meter, then.noises - now.noises});
    }
    const Leg leg = *leg_;
    const bool waits = leg.kind == Leg::Kind::wait;
    const Input input =
        waits ? lying_low(study_) : input_for(study_, leg, leg_tick_, present.position);

    held_ticks_ = leg.kind == Leg::Kind::interact ? held_ticks_ + 1 : 0;
    if (input.sprint) ++sprinted_ticks_;
    if (++leg_tick_ == leg.move.ticks) arrive(leg.move.to);
    return input;
  }

  void start_over(int place, Progress progress) override {
    take_up(atlas_->from(place, progress));
    arrive(place);
  }

 private:
  /// The worst that a leg may have done.
  struct Consequence {
    int tick = 0;
    double meter = 0;
    int noises = 0;
  };

  void take_up(std::span<const Bearings> rest) {
    rest_ = rest;
    held_ticks_ = stalled_ticks_ = 0;
    visited_.assign(visited_.size(), false);
  }

  void arrive(int place) {
    if (!visited_[place]) stalled_ticks_ = 0;
    visited_[place] = true;
    place_ = place;
    leg_.reset();
    leg_tick_ = 0;
  }

  // The meter and the count of noises that it saw are late, and may have risen since.
  Outlook outlook_now(int tick, const Sighting& sighting) {
    std::erase_if(unseen_, [&](const Consequence& each) { return each.tick <= sighting.tick + 1; });
    Outlook now{tick, sighting.meter, sprinted_ticks_};
    for (const Consequence& each : unseen_) {
      now.meter += each.meter;
      now.noises += each.noises;
    }
    return now;
  }

  Leg choose_leg(const Outlook& now) const {
    const double stalled_seconds = study_.pace.per_tick(stalled_ticks_);
    const double allowed = daring_meter * std::max(1.0, stalled_seconds / stalemate_seconds);
    // Work is taken a tick at a time, so that it can be broken off.
    const auto first_leg = [&](Gait gait) {
      Leg leg = onward_from(place_, held_ticks_, gait);
      if (leg.kind == Leg::Kind::interact) leg.move.ticks = 1;
      return leg;
    };
    const Leg onward = first_leg(Gait::walk);
    const Outlook then = gaze_.after(now, onward);
    if (then.meter == now.meter && meter_at_cover(then, onward.move.to, Gait::walk) <= allowed)
      return onward;
    for (const Gait gait : {Gait::walk, Gait::sprint}) {
      if (meter_after_crossing(now, gait) <= std::max(allowed, now.meter)) return first_leg(gait);
    }

    if (const NavGraph::Move* back = rest_.front().to_cover->next_move(place_)) {
      const bool has_time = meter_at_cover(now, place_, Gait::walk) <= allowed;
      return leg_along(place_, *back, has_time ? Gait::walk : Gait::sprint);
    }
    return gaze_.shelter_at(place_).crouching ? Leg{Leg::Kind::wait, {.to = place_, .ticks = 1}}
                                              : onward;
  }

  Leg leg_along(int place, const NavGraph::Move& move, Gait gait) const {
    return gait == Gait::sprint ? dash_along(study_, place, move) : Leg{Leg::Kind::move, move};
  }

  Leg onward_from(int place, int held_ticks, Gait gait) const {
    if (const auto* move = rest_.front().to_goal->next_move(place)) {
      return leg_along(place, *move, gait);
    }
    Leg work = interaction_at(study_, place, rest_.front().goal);
    work.move.ticks = std::max(1, work.move.ticks - held_ticks);
    return work;
  }

  double meter_at_cover(Outlook outlook, int place, Gait gait) const {
    while (const auto* move = rest_.front().to_cover->next_move(place)) {
      outlook = gaze_.after(outlook, leg_along(place, *move, gait));
      place = move->to;
    }
    return outlook.meter;
  }

  // On to the next cover, or else through the objective and back to the nearest.
  double meter_after_crossing(Outlook outlook, Gait gait) const {
    for (Leg leg = onward_from(place_, held_ticks_, gait);;
         leg = onward_from(leg.move.to, 0, gait)) {
      outlook = gaze_.after(outlook, leg);
      if (leg.kind == Leg::Kind::interact) {
        ++outlook.noises;
        return rest_.size() == 1 ? outlook.meter : meter_at_cover(outlook, leg.move.to, gait);
      }
      if (gaze_.shelter_at(leg.move.to).crouching) return outlook.meter;
    }
  }

  const Study& study_;
  GazeReader gaze_;
  std::shared_ptr<Atlas> atlas_;
  std::vector<bool> visited_;  // By place, on the way to this goal.
  std::span<const Bearings> rest_;
  int place_ = NavGraph::spawn;
  std::optional<Leg> leg_;
  int leg_tick_ = 0;
  int held_ticks_ = 0;
  int sprinted_ticks_ = 0;
  int stalled_ticks_ = 0;
  std::vector<Consequence> unseen_;  // Too recent to be in a sighting.
};

}  // namespace

BotMaker gaze_bots(const Study& study, const std::shared_ptr<const Shelters>& shelters) {
  return [&study, shelters, atlas = std::make_shared<Atlas>(study, shelters)] {
    return std::make_unique<GazeBot>(study, shelters, atlas);
  };
}

}  // namespace tiptoe::bots
