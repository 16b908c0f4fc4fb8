#include "server/rounds/seat_bots/be_the_cat/sneaker_bot.hpp"

#include "minigames/random.hpp"
#include "server/rounds/seat_bots/be_the_cat/cat_reader.hpp"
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
constexpr double seconds_to_be_stuck = 1.5;

/// What the screen shows.
struct SneakersGlance {
  Threat cat{};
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
        reader_(settings_, pace),
        reflex_(pace) {}

  SeatInput act(const RoundView& view) override {
    const RoundState& state = view.state;
    const PlayerState& self = state.players[seat_];
    glance_ = reflex_.swap({reader_.read(state), self.sight.seen(), self.meter});
    if (!find_bearings(self)) return SeatInput::playing({});
    const bool is_gone = rope_ != nobody && state.objectives[rope_].status != ObjectiveStatus::open;
    const bool may_choose = rope_ == nobody || garden_->hides(place_);
    if (is_gone || (may_choose && state.tick >= next_pick_tick_)) pick_rope(state);
    held_seconds_ = self.working ? held_seconds_ + pace_.per_tick(1) : 0;
    return SeatInput::playing(move_on(self.body));
  }

 private:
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
    constexpr double price_of_a_friend = 150;
    const Vec3 position = garden_->ropes[rope].position;
    double cost = garden_->to_ropes[rope].cost(place_);
    const double bearing_deg = yaw_of(position - state.guards[0].position);
    if (style_ == SneakerStyle::wary && glance_.cat.degrees_outside_cone(bearing_deg) == 0)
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
    if (is_fleeing_ || glance_.seen) gait_ = Gait::sprint;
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

  // For how long it could be at a place before its meter is as full as `meter`.
  double seconds_to_spare(int place, double meter) const {
    const double bearable = (meter - glance_.meter) * settings_.meter.fill_seconds;
    const double unseen = glance_.cat.seconds_until_seen(garden_->bearings_deg[place], bearable) -
                          Reflex<SneakersGlance>::seconds;
    return (is_out_ ? unseen : std::max(0.0, unseen)) + bearable;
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

  CatReader reader_;
  Reflex<SneakersGlance> reflex_;
  SneakersGlance glance_;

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
