#include "server/rounds/seat_bots/chaser.hpp"

#include "minigames/navigation/movers.hpp"
#include "minigames/random.hpp"
#include "server/rounds/seat_bots/mindless.hpp"
#include "server/rounds/seat_bots/reflex.hpp"
#include "server/rounds/seat_bots/walker.hpp"
#include "world/ray.hpp"

namespace tiptoe::bots {
namespace {

constexpr Interval seconds_between_looks{0.25, 0.5};
constexpr Interval seconds_of_foresight{0, 0.8};
constexpr double pouncing_blocks = 6;
constexpr double pouncing_height = 1.3;
constexpr int escapes_weighed = 24;
constexpr int escape_blocks = 9;

class Chaser final : public SeatBot {
 public:
  Chaser(std::shared_ptr<const NavGraph> graph, double speed, int seat, const RoundSetup& setup)
      : walker_(std::move(graph)),
        pace_{setup.tick_rate},
        stride_(pace_.per_tick(speed)),
        seat_(seat),
        random_(Random(setup.seed * RoundSetup::max_seats + seat).next()),
        reflex_(pace_),
        ticks_until_look_(pace_.ticks_in(random_.within(seconds_between_looks))) {}

  SeatInput act(const RoundView& view) override {
    if (view.state.things.empty()) return SeatInput::playing({});
    const PlayerState& player = view.state.players[seat_];
    const Vec3 feet = player.body.position;
    const std::optional<Prey> prey = reflex_.swap(glance(view.state));
    const bool has_prize = view.state.things.front().holder == seat_;
    if (--ticks_until_look_ <= 0 || (has_prize && !player.moving)) {
      ticks_until_look_ = pace_.ticks_in(random_.within(seconds_between_looks));
      if (has_prize) {
        escape_ = best_escape(view, feet);
      } else if (prey) {
        // Chasers who differ in this come from several sides.
        walker_.head_for(feet, foreseen(*prey, feet, random_.within(seconds_of_foresight)));
      }
    }
    const Input on_way = walker_.step(player.body, stride_);
    if (has_prize) return SeatInput::playing(steer(feet, feet + escape_, 0));
    if (!prey) return SeatInput::playing(on_way);

    const Vec3 target = foreseen(*prey, feet, 0);
    if (flat_distance(feet, target) > pouncing_blocks || target.y > feet.y + pouncing_height ||
        sight_blocker(view.world, raised(feet, 0.5), {target.x, feet.y + 0.5, target.z}))
      return SeatInput::playing(on_way);
    Input pounce = steer(feet, target, stride_);
    pounce.jump = !player.moving;
    return SeatInput::playing(pounce);
  }

 private:
  struct Prey {
    Vec3 feet{};
    Vec3 velocity{};  ///< Level, in blocks a second.
  };

  std::optional<Prey> glance(const RoundState& state) {
    const Thing& prize = state.things.front();
    if (prize.holder == seat_) return std::nullopt;
    const Vec3 feet =
        prize.holder == nobody ? prize.position : state.players[prize.holder].body.position;
    const Vec3 before = std::exchange(last_glanced_, feet);
    if (flat_distance(before, feet) > 2 * stride_) return Prey{feet};
    return Prey{feet, Vec3{feet.x - before.x, 0, feet.z - before.z} / pace_.per_tick(1)};
  }

  /// Where the prey will be if it goes straight on, looking no further than the time to get there.
  Vec3 foreseen(const Prey& prey, Vec3 feet, double seconds) const {
    const Vec3 now = prey.feet + prey.velocity * decltype(reflex_)::seconds;
    return now +
           prey.velocity * std::min(seconds, pace_.per_tick(flat_distance(feet, now) / stride_));
  }

  Vec3 best_escape(const RoundView& view, Vec3 feet) {
    const double first_deg = random_.within({-180, 180});
    Vec3 best{};
    double most = -World::max_width;
    for (int turn = 0; turn < escapes_weighed; ++turn) {
      const Vec3 way = direction_of(wrap_degrees(first_deg + turn * 360.0 / escapes_weighed));
      const double safety = safety_of(view, feet, way);
      if (safety <= most) continue;
      most = safety;
      best = way;
    }
    return best;
  }

  /// Adds up its lead on the nearest chaser at each block of a straight run, as far as that is
  /// free.
  double safety_of(const RoundView& view, Vec3 feet, Vec3 way) const {
    const Vec3 shoulder = Vec3{way.z, 0, -way.x} * 0.35;
    const auto is_free = [&](Vec3 spot) {
      return view.world.solid_height(block_containing(raised(spot, 0.6))) == 0 &&
             view.world.bounds().contains(block_containing(spot));
    };
    double safety = 0;
    for (int blocks = 1; blocks <= escape_blocks; ++blocks) {
      const Vec3 spot = feet + way * static_cast<double>(blocks);
      if (!is_free(spot + shoulder) || !is_free(spot - shoulder)) break;
      double nearest = World::max_width;
      for (int other = 0; other < std::ssize(view.state.players); ++other) {
        if (other == seat_ || !view.state.players[other].present) continue;
        nearest = std::min(nearest, flat_distance(view.state.players[other].body.position, spot));
      }
      safety += std::max(0.0, nearest - 0.7 * blocks);
    }
    return safety;
  }

  Walker walker_;
  Pace pace_;
  double stride_;
  int seat_;
  Random random_;
  Reflex<std::optional<Prey>> reflex_;
  int ticks_until_look_;
  Vec3 last_glanced_{};
  Vec3 escape_{};  ///< The way in which it runs with the prize.
};

/// Chases as the others do, and is another bot while it has the prize.
class LazyWinner final : public SeatBot {
 public:
  LazyWinner(std::unique_ptr<SeatBot> chaser, std::unique_ptr<SeatBot> winner, int seat)
      : chaser_(std::move(chaser)), winner_(std::move(winner)), seat_(seat) {}

  SeatInput act(const RoundView& view) override {
    const bool has_prize = !view.state.things.empty() && view.state.things.front().holder == seat_;
    return (has_prize ? winner_ : chaser_)->act(view);
  }

 private:
  std::unique_ptr<SeatBot> chaser_;
  std::unique_ptr<SeatBot> winner_;
  int seat_;
};

/// Climbs to the highest place, and stays.
class Percher final : public SeatBot {
 public:
  Percher(const std::shared_ptr<const NavGraph>& graph, double stride, int seat)
      : walker_(graph), stride_(stride), seat_(seat), perch_(graph->position(0)) {
    for (int place = 1; place < graph->size(); ++place) {
      if (graph->position(place).y > perch_.y) perch_ = graph->position(place);
    }
  }

  SeatInput act(const RoundView& view) override {
    const Body& body = view.state.players[seat_].body;
    if (view.state.tick % 10 == 0) walker_.head_for(body.position, perch_);
    return SeatInput::playing(walker_.step(body, stride_));
  }

 private:
  Walker walker_;
  double stride_;
  int seat_;
  Vec3 perch_;
};

}  // namespace

SeatBotMaker chasers(const Rules& rules) {
  const PlayerSettings& player = rules.stage().player;
  return [graph = walkable_places(rules.map(), player), speed = player.walk_speed](
             int seat, const RoundSetup& setup) {
    return std::make_unique<Chaser>(graph, speed, seat, setup);
  };
}

std::vector<LazyPlay> lazy_tag_plays(const Rules& rules) {
  const SeatBotMaker usual = chasers(rules);
  const auto play = [&](const char* name, const SeatBotMaker& winner) {
    const auto lazy = [usual, winner](int seat, const RoundSetup& setup) {
      return std::make_unique<LazyWinner>(usual(seat, setup), winner(seat, setup), seat);
    };
    return LazyPlay{.name = name, .make = one_among(lazy, usual)};
  };
  const PlayerSettings& player = rules.stage().player;
  const auto percher = [graph = walkable_places(rules.map(), player), speed = player.walk_speed](
                           int seat, const RoundSetup& setup) {
    return std::make_unique<Percher>(graph, Pace{setup.tick_rate}.per_tick(speed), seat);
  };
  return {play("sitter", holders_of({})), play("bouncer", holders_of({.jump = true})),
          play("diver", holders_of({.move_z = 1, .jump = true})),
          play("lapper", circlers({0.5, 0, 0.5}, 4, false)), play("percher", percher)};
}

}  // namespace tiptoe::bots
