#include "minigames/navigation/floor_plan.hpp"
#include "server/rounds/bots/bot.hpp"

namespace tiptoe::bots {
namespace {

// Drops the places that a straight run passes by, since the lattice has only eight directions.
std::vector<Leg> straightened(const Study& study, std::span<const Leg> legs) {
  const FloorPlan floor(study.map.world, study.stage.player.size(), study.map.spawn.y);
  std::vector<Leg> kept;
  Vec3 from = study.map.spawn;
  for (std::size_t index = 0; index < legs.size(); ++index) {
    if (index + 1 < legs.size() && legs[index].kind == Leg::Kind::move &&
        legs[index + 1].kind == Leg::Kind::move && !legs[index].move.jump) {
      const Vec3 next = study.graph.position(legs[index + 1].move.to);
      const bool level = from.y == floor.floor_y() && next.y == floor.floor_y();
      if (level && floor.way_is_free(from, next)) continue;
    }
    kept.push_back(legs[index]);
    from = study.graph.position(legs[index].move.to);
  }
  return kept;
}

class CarelessBot final : public Bot {
 public:
  CarelessBot(const Study& study, std::vector<Leg> legs) : study_(study), legs_(std::move(legs)) {}

  Input act(int /*tick*/, Vec3 position, const Sighting& /*sighting*/) override {
    const PlayerSettings& player = study_.stage.player;
    const double stride = study_.pace.per_tick(std::max(player.walk_speed, player.sprint_speed));
    for (; next_ < legs_.size(); ++next_, leg_tick_ = 0) {
      const Leg& leg = legs_[next_];
      if (leg.kind == Leg::Kind::interact) {
        if (leg_tick_++ < leg.move.ticks) return {.interact = true};
        continue;
      }
      const Vec3 target = study_.graph.position(leg.move.to);
      if (distance_between(position, target) < stride / 50) continue;
      Input input = steer(position, target, stride);
      input.sprint = player.sprint_speed > player.walk_speed;
      input.jump = leg.move.jump && position.y < target.y;
      return input;
    }
    return {};
  }

 private:
  const Study& study_;
  std::vector<Leg> legs_;
  std::size_t next_ = 0;
  int leg_tick_ = 0;
};

}  // namespace

BotMaker careless_bots(const Study& study, const Route& shortest) {
  return [&study, legs = straightened(study, shortest.legs)] {
    return std::make_unique<CarelessBot>(study, legs);
  };
}

}  // namespace tiptoe::bots
