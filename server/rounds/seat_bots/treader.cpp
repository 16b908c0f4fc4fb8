#include "server/rounds/seat_bots/treader.hpp"

#include "minigames/navigation/movers.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/mindless.hpp"

namespace tiptoe::bots {
namespace {

constexpr double seconds_between_turns = 0.2;
constexpr auto turns_deg = std::to_array<double>({0, 25, -25, 60, -60, 100, -100, 145, -145});
// What fresh floor is worth one block ahead, two, and so on.
constexpr auto worth_ahead = std::to_array<double>({4, 3, 2, 1.5, 1});
constexpr double leap_blocks = 2.4;

class Treader final : public SeatBot {
 public:
  Treader(const World& unchanged, int seat, const RoundSetup& setup)
      : unchanged_(unchanged),
        ticks_between_turns_(Pace{setup.tick_rate}.at_least_one_tick(seconds_between_turns)),
        seat_(seat),
        random_(setup.seed + seat),
        heading_deg_(random_.within({-180, 180})),
        hop_chance_(random_.within({0.2, 0.8})) {}

  SeatInput act(const RoundView& view) override {
    const PlayerState& player = view.state.players[seat_];
    if (player.out) return SeatInput::playing({});
    input_.jump = false;
    if (player.body.on_ground && --ticks_until_turn_ <= 0) turn(view.world, player.body.position);
    return SeatInput::playing(input_);
  }

 private:
  bool is_fresh(const World& world, Vec3 feet) const {
    const BlockPos floor = block_under(feet);
    const BlockId block = world.block_at(floor);
    return world.blocks()[block].stops_movement && block == unchanged_.block_at(floor);
  }

  double worth_of(const World& world, Vec3 feet, double heading_deg) const {
    const Vec3 way = direction_of(heading_deg);
    double worth = 0;
    for (const double each : worth_ahead) {
      feet += way;
      if (is_fresh(world, feet)) worth += each;
    }
    return worth;
  }

  void turn(const World& world, Vec3 feet) {
    const double before_deg = heading_deg_ + random_.within({-10, 10});
    double best = -1;
    for (const double turn_deg : turns_deg) {
      const double worth = worth_of(world, feet, before_deg + turn_deg);
      if (worth <= best) continue;
      best = worth;
      heading_deg_ = wrap_degrees(before_deg + turn_deg);
    }
    const Vec3 way = direction_of(heading_deg_);
    input_ = steer(feet, feet + way, 0);
    const bool hops =
        is_fresh(world, feet + way * leap_blocks) && random_.within({0, 1}) < hop_chance_;
    input_.jump = hops || !is_fresh(world, feet + way);
    // It looks again as it lands.
    ticks_until_turn_ = input_.jump ? 0 : ticks_between_turns_;
  }

  const World& unchanged_;
  int ticks_between_turns_;
  int seat_;
  Random random_;
  double heading_deg_;
  double hop_chance_;  ///< Hopping saves floor, and some bots know it better than others.
  int ticks_until_turn_ = 0;
  Input input_;
};

}  // namespace

SeatBotMaker treaders(const Rules& rules) {
  return [&world = rules.map().world](int seat, const RoundSetup& setup) {
    return std::make_unique<Treader>(world, seat, setup);
  };
}

std::vector<LazyPlay> lazy_crumble_plays(const Rules& rules) {
  const auto play = [&](const char* name, SeatBotMaker make) {
    return LazyPlay{.name = name, .make = one_among(std::move(make), treaders(rules))};
  };
  const Vec3 middle = rules.map().spawn;
  return {play("sitter", holders_of({})), play("bouncer", holders_of({.jump = true})),
          play("lapper", circlers(middle, 10, false)), play("hopper", circlers(middle, 10, true))};
}

}  // namespace tiptoe::bots
