#include "server/rounds/seat_bots/be_the_cat/cat_bot.hpp"

#include "minigames/navigation/movers.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/reflex.hpp"

namespace tiptoe::bots {
namespace {

constexpr Interval seconds_on_a_clue{3, 9};
constexpr Interval seconds_on_a_rope{0.2, 1};
// Of its tiredness.
constexpr Interval naps_at{0.45, 0.9};
constexpr Interval wakes_at{0, 0.4};

/// Bearings, in degrees.
struct Clues {
  std::optional<double> sneaker{};  ///< Of the one on the screen whose meter is fullest.
  std::optional<double> noise{};
  bool has_caught = false;
};

Clues clues_in(const RoundState& state) {
  const auto bearing_of = [&](Vec3 place) { return yaw_of(place - state.guards[0].position); };
  Clues clues;
  const PlayerState* quarry = nullptr;
  for (const PlayerState& player : state.players) {
    if (player.sight.seen() && (quarry == nullptr || player.meter > quarry->meter))
      quarry = &player;
  }
  if (quarry != nullptr) clues.sneaker = bearing_of(quarry->body.position);
  for (const Event& event : state.events) {
    if (event.type == EventType::noise) clues.noise = bearing_of(event.position);
    clues.has_caught |= event.type == EventType::caught;
  }
  return clues;
}

Input turning_to(double yaw_deg) { return steer({}, direction_of(yaw_deg), 1); }

class HunterBot final : public SeatBot {
 public:
  HunterBot(const Map& map, int seat, Pace pace, std::uint64_t seed)
      : map_(map),
        seat_(seat),
        pace_(pace),
        random_(seed),
        reflex_(pace),
        checked_ticks_(map.objectives.size()) {}

  SeatInput act(const RoundView& view) override {
    const Clues clues = reflex_.swap(clues_in(view.state));
    choose_heading(view.state, clues);
    Input input = turning_to(heading_deg_);
    input.interact = wants_nap(view.state, clues);
    return SeatInput::playing(input);
  }

 private:
  void choose_heading(const RoundState& state, const Clues& clues) {
    const GuardState& cat = state.guards[0];
    const bool faces_it = std::abs(turn_between(cat.yaw_deg, heading_deg_)) < 2;
    const auto is_nearer = [&](double bearing_deg) {
      return std::abs(turn_between(cat.yaw_deg, bearing_deg)) <
             std::abs(turn_between(cat.yaw_deg, heading_deg_));
    };
    // On its way to one clue it heeds only a nearer one, or many would leave it dithering.
    const bool heeds_noise =
        clues.noise && (!has_clue_ || faces_it || !cat.watching() || is_nearer(*clues.noise));
    if (clues.has_caught) {
      stare_ticks_ = 0;
    } else if (clues.sneaker || heeds_noise) {
      stare_at(clues.sneaker ? *clues.sneaker : *clues.noise, seconds_on_a_clue);
      has_clue_ = true;
    } else if (faces_it && cat.watching()) {
      --stare_ticks_;
    }
    if (stare_ticks_ <= 0) check_a_rope(state);
  }

  // The one that it has left alone for longest, allowing for the turn.
  void check_a_rope(const RoundState& state) {
    const GuardState& cat = state.guards[0];
    std::optional<double> most;
    int chosen = nobody;
    for (int rope = 0; rope < std::ssize(state.objectives); ++rope) {
      if (state.objectives[rope].status != ObjectiveStatus::open) continue;
      const double turn_deg = std::abs(turn_between(cat.yaw_deg, bearing_of(rope, cat)));
      const double worth = std::min(20.0, pace_.per_tick(state.tick - checked_ticks_[rope])) -
                           turn_deg / 20 + random_.within({0, 3});
      if (most && worth <= *most) continue;
      most = worth;
      chosen = rope;
    }
    if (chosen == nobody) return;
    checked_ticks_[chosen] = state.tick;
    stare_at(bearing_of(chosen, cat), seconds_on_a_rope);
    has_clue_ = false;
  }

  double bearing_of(int rope, const GuardState& cat) const {
    return yaw_of(map_.objectives[rope].position - cat.position);
  }

  void stare_at(double bearing_deg, Interval seconds) {
    heading_deg_ = bearing_deg;
    stare_ticks_ = pace_.at_least_one_tick(random_.within(seconds));
  }

  bool wants_nap(const RoundState& state, const Clues& clues) {
    const double tiredness = state.players[seat_].meter;
    const bool changes = naps_ ? tiredness <= threshold_ || clues.noise
                               : tiredness >= threshold_ && state.guards[0].watching() &&
                                     (!clues.sneaker || tiredness > naps_at.max);
    if (changes) {
      naps_ = !naps_;
      threshold_ = random_.within(naps_ ? wakes_at : naps_at);
    }
    return naps_;
  }

  const Map& map_;
  int seat_;
  Pace pace_;
  Random random_;
  Reflex<Clues> reflex_;
  std::vector<int> checked_ticks_;  // By rope.
  double heading_deg_ = 0;
  int stare_ticks_ = 0;
  bool has_clue_ = false;
  bool naps_ = false;
  double threshold_ = random_.within(naps_at);  // The tiredness at which that changes.
};

class LazyCatBot final : public SeatBot {
 public:
  LazyCatBot(const Map& map, CatStyle style) : map_(map), style_(style) {}

  SeatInput act(const RoundView& view) override {
    const GuardState& cat = view.state.guards[0];
    if (style_ == CatStyle::spinner) return SeatInput::playing(turning_to(cat.yaw_deg + 90));
    if (style_ == CatStyle::sweeper) return SeatInput::playing(sweep(cat));
    if (style_ == CatStyle::sleeper) return SeatInput::playing({.interact = true});
    const auto& ropes = view.state.objectives;
    const auto open = std::ranges::find(ropes, ObjectiveStatus::open, &ObjectiveState::status);
    if (style_ == CatStyle::statue || open == ropes.end()) return SeatInput::playing({});
    return SeatInput::playing(
        turning_to(yaw_of(map_.objectives[open - ropes.begin()].position - cat.position)));
  }

 private:
  Input sweep(const GuardState& cat) {
    const double end_deg = yaw_of(map_.spawn - cat.position) + sweep_deg_;
    if (std::abs(turn_between(cat.yaw_deg, end_deg)) < 2) sweep_deg_ = -sweep_deg_;
    return turning_to(end_deg);
  }

  const Map& map_;
  CatStyle style_;
  double sweep_deg_ = 60;
};

}  // namespace

std::unique_ptr<SeatBot> cat_bot(const be_the_cat::CatRules& rules, CatStyle style, int seat,
                                 Pace pace, std::uint64_t seed) {
  if (style != CatStyle::hunter) return std::make_unique<LazyCatBot>(rules.map(), style);
  return std::make_unique<HunterBot>(rules.map(), seat, pace, seed);
}

}  // namespace tiptoe::bots
