#include "server/rounds/seat_bots/chaser.hpp"

#include "minigames/navigation/movers.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/walker.hpp"

namespace tiptoe::bots {
namespace {

constexpr Interval seconds_between_looks{0.25, 0.5};
constexpr double pouncing_blocks = 2;
constexpr int refuges_weighed = 8;

class Chaser final : public SeatBot {
 public:
  Chaser(std::shared_ptr<const NavGraph> graph, double speed, int seat, const RoundSetup& setup)
      : walker_(std::move(graph)),
        pace_{setup.tick_rate},
        stride_(pace_.per_tick(speed)),
        seat_(seat),
        random_(setup.seed + seat) {}

  SeatInput act(const RoundView& view) override {
    const Body& body = view.state.players[seat_].body;
    if (--ticks_until_look_ <= 0 && !view.state.things.empty()) look(view.state, body.position);
    const Input on_way = walker_.step(body, stride_);
    const bool pounces = prey_ && distance_between(body.position, *prey_) < pouncing_blocks;
    return SeatInput::playing(pounces ? steer(body.position, *prey_, stride_) : on_way);
  }

 private:
  void look(const RoundState& state, Vec3 feet) {
    ticks_until_look_ = pace_.ticks_in(random_.within(seconds_between_looks));
    const Thing& prize = state.things.front();
    prey_.reset();
    if (prize.holder == seat_) return flee(state, feet);
    prey_ = prize.holder == nobody ? prize.position : state.players[prize.holder].body.position;
    walker_.head_for(feet, *prey_);
  }

  void flee(const RoundState& state, Vec3 feet) {
    for (int tries = 0; tries < refuges_weighed; ++tries) {
      const Vec3 other = walker_.graph().position(random_.below(walker_.graph().size()));
      if (safety_of(other, state, feet) > safety_of(refuge_, state, feet)) refuge_ = other;
    }
    walker_.head_for(feet, refuge_);
  }

  /// How far ahead of the nearest chaser it would be, halfway there and on arriving.
  double safety_of(Vec3 refuge, const RoundState& state, Vec3 feet) const {
    const auto lead_at = [&](Vec3 spot) {
      double nearest = World::max_width;
      for (int other = 0; other < std::ssize(state.players); ++other) {
        if (other == seat_ || !state.players[other].present) continue;
        nearest = std::min(nearest, flat_distance(state.players[other].body.position, spot));
      }
      return nearest - 0.7 * flat_distance(feet, spot);
    };
    return lead_at((feet + refuge) / 2.0) + lead_at(refuge);
  }

  Walker walker_;
  Pace pace_;
  double stride_;
  int seat_;
  Random random_;
  int ticks_until_look_ = 0;
  std::optional<Vec3> prey_;  ///< Where it was at the last look.
  Vec3 refuge_{};
};

}  // namespace

SeatBotMaker chasers(const Rules& rules) {
  const PlayerSettings& player = rules.stage().player;
  return [graph = walkable_places(rules.map(), player), speed = player.walk_speed](
             int seat, const RoundSetup& setup) {
    return std::make_unique<Chaser>(graph, speed, seat, setup);
  };
}

}  // namespace tiptoe::bots
