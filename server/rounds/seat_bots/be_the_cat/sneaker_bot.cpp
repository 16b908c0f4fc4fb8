#include "server/rounds/seat_bots/be_the_cat/sneaker_bot.hpp"

#include "minigames/be_the_cat/played_cat.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/be_the_cat/claims.hpp"
#include "server/rounds/seat_bots/reflex.hpp"

namespace tiptoe::bots {
namespace {

// In cover it plans to fill this much of its meter at most. Once out, it believes that it can get
// away with a share that is drawn for each time.
constexpr double planned_meter = 0.75;
constexpr Interval nerve_range{0.75, 1.15};
// The budget: it looks this many moves ahead, and picks a rope this seldom.
constexpr int moves_ahead = 40;
constexpr double seconds_between_picks = 1;
constexpr double seconds_to_trust_a_stare = 3;
constexpr double seconds_to_be_stuck = 1.5;

/// What the screen shows of the cat.
struct Threat {
  double yaw_deg = 0;
  double turn_speed = 1;
  double blind_seconds = 0;  ///< At least.
  double still_seconds = 0;  ///< For how long his eyes have been open without his turning.
  bool seen = false;
  double meter = 0;
};

class SneakerBot final : public SeatBot {
 public:
  SneakerBot(std::shared_ptr<const Garden> garden, SneakerStyle style, int seat, Pace pace,
             std::uint64_t seed)
      : garden_(std::move(garden)),
        settings_(garden_->settings),
        style_(style),
        seat_(seat),
        pace_(pace),
        random_(seed),
        reflex_(pace) {}

  SeatInput act(const RoundView& view) override {
    const RoundState& state = view.state;
    const PlayerState& self = state.players[seat_];
    threat_ = reflex_.swap(threat_in(state));
    if (!find_bearings(self)) return SeatInput::playing({});
    const bool is_gone =
        rope_ != nobody && state.objectives[rope_].status != ObjectiveStatus::open;
    const bool may_choose = rope_ == nobody || garden_->hides(place_);
    if (is_gone || (may_choose && state.tick >= next_pick_tick_)) pick_rope(state);
    held_seconds_ = self.working ? held_seconds_ + pace_.per_tick(1) : 0;
    return SeatInput::playing(move_on(self.body));
  }

 private:
  // It knows the rules' numbers, and counts from when it saw his pose change.
  Threat threat_in(const RoundState& state) {
    const be_the_cat::CatSettings& rules = settings_.cat;
    const GuardState& cat = state.guards[0];
    if (std::exchange(pose_, cat.pose) != cat.pose) pose_since_tick_ = state.tick;
    const double in_pose = pace_.per_tick(state.tick - pose_since_tick_);
    double blind_seconds = 0;
    if (cat.pose == GuardPose::waking) blind_seconds = rules.waking_seconds - in_pose;
    if (cat.pose == GuardPose::asleep) {
      // Everybody is told when he is worn out.
      const double nap = cat.state != be_the_cat::cat_state_names[0] ? rules.shortest_nap_seconds
                         : pose_since_tick_ > 1                      ? rules.asleep_seconds
                                                                     : rules.head_start_seconds;
      blind_seconds = std::max(0.0, nap - in_pose) + rules.waking_seconds;
    }
    if (cat.watching()) ++still_ticks_;
    if (std::exchange(cat_yaw_deg_, cat.yaw_deg) != cat.yaw_deg) still_ticks_ = 0;
    const PlayerState& self = state.players[seat_];
    return {cat.yaw_deg, rules.turn_speed * (1 + state.stakes->wariness),
            std::max(0.0, blind_seconds), pace_.per_tick(still_ticks_), self.sight.seen(), self.meter};
  }

  // Says whether it is anywhere that it knows.
  bool find_bearings(const PlayerState& self) {
    const bool is_stuck = ticks_on_the_way_ > pace_.ticks_in(seconds_to_be_stuck);
    if (std::exchange(teleports_, self.teleports) != self.teleports || is_stuck) place_ = nobody;
    if (place_ != nobody) return true;
    place_ = garden_->graph.place_at(self.body.position).value_or(nobody);
    ticks_on_the_way_ = 0;
    rope_ = nobody;
    jumps_ = is_stuck;
    return place_ != nobody;
  }

  void pick_rope(const RoundState& state) {
    next_pick_tick_ = state.tick + pace_.ticks_in(seconds_between_picks);
    const int before = std::exchange(rope_, nobody);
    const std::vector<int> claims = rope_claims(state, garden_->ropes);
    double least = FlowField::no_way;
    for (int rope = 0; rope < std::ssize(state.objectives); ++rope) {
      if (state.objectives[rope].status != ObjectiveStatus::open) continue;
      const double cost = cost_of(rope, claims[rope], state) - (rope == before ? 10 : 0);
      if (cost >= least) continue;
      least = cost;
      rope_ = rope;
    }
  }

  double cost_of(int rope, int claimant, const RoundState& state) const {
    constexpr double price_of_his_gaze = 25;
    constexpr double price_of_a_friend = 40;
    const Vec3 position = garden_->ropes[rope].position;
    double cost = garden_->to_ropes[rope].cost(place_);
    const double bearing_deg = yaw_of(position - state.guards[0].position);
    if (style_ == SneakerStyle::wary && degrees_outside_cone(bearing_deg) == 0)
      cost += price_of_his_gaze;
    if (claimant != nobody && claimant != seat_) cost += price_of_a_friend;
    return cost;
  }

  // It chooses its next move as it comes within a stride of `place_`.
  Input move_on(const Body& body) {
    const NavGraph& graph = garden_->graph;
    const double gap = flat_distance(body.position, graph.position(place_));
    if (gap <= stride() && body.on_ground) {
      ticks_on_the_way_ = 0;
      const NavGraph::Move* move = style_ == SneakerStyle::wary ? wary_move() : blind_move();
      jumps_ = move != nullptr && move->jump;
      if (move != nullptr) place_ = move->to;
      if (move == nullptr && gap < stride() / 10) {
        const bool hides = style_ == SneakerStyle::wary && garden_->hides(place_);
        return {.crouch = hides && !garden_->shelters[place_].standing, .interact = is_at_rope()};
      }
    }
    ++ticks_on_the_way_;
    Input input = steer(body.position, graph.position(place_), stride());
    input.sprint = gait_ == Gait::sprint;
    input.jump = jumps_ && body.on_ground;
    return input;
  }

  const NavGraph::Move* onward_from(int place) const {
    return rope_ == nobody ? nullptr : garden_->to_ropes[rope_].next_move(place);
  }
  bool is_at_rope() const { return rope_ != nobody && onward_from(place_) == nullptr; }

  const NavGraph::Move* blind_move() {
    gait_ = style_ == SneakerStyle::sprinter ? Gait::sprint : Gait::walk;
    return onward_from(place_);
  }

  const NavGraph::Move* wary_move() {
    const NavGraph::Move* onward = onward_from(place_);
    if (garden_->hides(place_)) {
      if (std::exchange(is_out_, false)) nerve_ = random_.within(nerve_range);
      is_fleeing_ = false;
      gait_ = Gait::walk;
      if (onward == nullptr || garden_->hides(onward->to)) return onward;
      if (!dares_to_set_out(Gait::walk)) gait_ = Gait::sprint;
      return dares_to_set_out(gait_) ? onward : nullptr;
    }
    is_out_ = true;
    is_fleeing_ = is_fleeing_ || rope_ == nobody || !dares_to_stay_out(onward);
    if (is_fleeing_ || threat_.seen) gait_ = Gait::sprint;
    return is_fleeing_ ? garden_->to_cover.next_move(place_) : onward;
  }

  // As far as the next cover, or to the rope with time to make a start on it.
  bool dares_to_set_out(Gait gait) const {
    double seconds = 0;
    double least_spare = FlowField::no_way;
    int place = place_;
    for (int moves = 0; moves < moves_ahead; ++moves) {
      const NavGraph::Move* move = onward_from(place);
      if (move == nullptr) return seconds + settings_.objective.hold_seconds / 2 <= least_spare;
      seconds += flat_distance(garden_->graph.position(place), garden_->graph.position(move->to)) /
                 speed_of(gait);
      place = move->to;
      if (garden_->hides(place)) break;
      least_spare = std::min(least_spare, seconds_to_spare(place, planned_meter));
    }
    return seconds <= least_spare;
  }

  bool dares_to_stay_out(const NavGraph::Move* onward) const {
    const int place = onward != nullptr ? onward->to : place_;
    const double spare = seconds_to_spare(place, nerve_);
    if (garden_->to_cover.cost(place) / speed_of(Gait::sprint) <= spare) return true;
    if (onward != nullptr) return garden_->to_cover.cost(place) < garden_->to_cover.cost(place_);
    // Nobody lets go of a rope that is all but untied.
    constexpr double all_but_seconds = 0.4;
    return settings_.objective.hold_seconds - held_seconds_ <= std::min(spare, all_but_seconds);
  }

  // For how long it could be at a place, if he made for it as fast as he can. The longer he has
  // stared elsewhere, the longer it trusts him to go on.
  double seconds_to_spare(int place, double meter) const {
    const double degrees = degrees_outside_cone(garden_->bearings_deg[place]);
    const double trust = std::max(0.0, threat_.still_seconds - seconds_to_trust_a_stare);
    const double turning = degrees > 0 ? trust + degrees / threat_.turn_speed : 0;
    const double unseen = threat_.blind_seconds + turning - Reflex<Threat>::seconds;
    return (is_out_ ? unseen : std::max(0.0, unseen)) +
           (meter - threat_.meter) * settings_.meter.fill_seconds;
  }

  double degrees_outside_cone(double bearing_deg) const {
    return std::max(0.0, std::abs(turn_between(threat_.yaw_deg, bearing_deg)) -
                             settings_.sight.full_angle_deg / 2);
  }
  double speed_of(Gait gait) const {
    const PlayerSettings& player = settings_.player;
    return gait == Gait::sprint && player.sprint_speed > 0 ? player.sprint_speed
                                                           : player.walk_speed;
  }
  double stride() const { return pace_.per_tick(speed_of(gait_)); }

  std::shared_ptr<const Garden> garden_;
  const be_the_cat::Settings& settings_;
  SneakerStyle style_;
  int seat_;
  Pace pace_;
  Random random_;

  Reflex<Threat> reflex_;
  Threat threat_;
  GuardPose pose_ = GuardPose::calm;
  int pose_since_tick_ = 0;
  double cat_yaw_deg_ = 0;
  int still_ticks_ = 0;

  int rope_ = nobody;
  int next_pick_tick_ = 0;
  double held_seconds_ = 0;
  double nerve_ = random_.within(nerve_range);
  bool is_out_ = false;
  bool is_fleeing_ = false;

  int place_ = nobody;  // Where it is, or is about to be.
  int teleports_ = 0;
  int ticks_on_the_way_ = 0;
  Gait gait_ = Gait::walk;
  bool jumps_ = false;
};

}  // namespace

std::unique_ptr<SeatBot> sneaker_bot(std::shared_ptr<const Garden> garden, SneakerStyle style,
                                     int seat, Pace pace, std::uint64_t seed) {
  return std::make_unique<SneakerBot>(std::move(garden), style, seat, pace, seed);
}

}  // namespace tiptoe::bots
