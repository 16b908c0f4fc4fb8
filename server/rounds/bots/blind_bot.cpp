#include "minigames/navigation/floor_plan.hpp"
#include "server/rounds/bots/bot.hpp"
#include "world/ray.hpp"

namespace tiptoe::bots {
namespace {

bool creaks_between(const World& world, Vec3 from, Vec3 to) {
  const auto creaks = [&](BlockPos at) { return world.type_at(at).creaks; };
  return first_block_along(raised(from, -0.25), raised(to, -0.25), creaks).has_value();
}

// Drops the places that a straight run passes by, since the lattice has only eight directions.
std::vector<Leg> straightened(const Study& study, int start, std::span<const Leg> legs,
                              bool quietly) {
  const FloorPlan floor(study.map.world, study.stage.player.size(), study.map.spawn.y);
  std::vector<Leg> kept;
  Vec3 from = study.graph.position(start);
  for (std::size_t index = 0; index < legs.size(); ++index) {
    if (index + 1 < legs.size() && legs[index].kind == Leg::Kind::move &&
        legs[index + 1].kind == Leg::Kind::move && !legs[index].move.jump) {
      const Vec3 next = study.graph.position(legs[index + 1].move.to);
      const bool level = from.y == floor.floor_y() && next.y == floor.floor_y();
      const bool too_loud = quietly && creaks_between(study.map.world, from, next);
      if (level && !too_loud && floor.way_is_free(from, next)) continue;
    }
    kept.push_back(legs[index]);
    from = study.graph.position(legs[index].move.to);
  }
  return kept;
}

class BlindBot final : public Bot {
 public:
  BlindBot(const Study& study, Gait gait, std::shared_ptr<LegItinerary> itinerary)
      : study_(study),
        gait_(gait),
        itinerary_(std::move(itinerary)),
        legs_(itinerary_->from(NavGraph::spawn, {})) {}

  Input act(const Present& present, const Sighting& /*sighting*/) override {
    const PlayerSettings& player = study_.stage.player;
    const bool sprints = gait_ == Gait::sprint && player.sprint_speed > player.walk_speed;
    const double stride = study_.pace.per_tick(sprints ? player.sprint_speed : player.walk_speed);
    for (; !legs_.empty(); legs_ = legs_.subspan(1), leg_tick_ = 0) {
      const Leg& leg = legs_.front();
      if (leg.kind == Leg::Kind::interact) {
        if (leg_tick_++ < leg.move.ticks || !present.progress.is_done(study_, leg.goal))
          return {.interact = true};
        continue;
      }
      const Vec3 target = study_.graph.position(leg.move.to);
      if (distance_between(present.position, target) < stride / 50) continue;
      Input input = steer(present.position, target, stride);
      input.sprint = sprints;
      input.jump = leg.move.jump && present.position.y < target.y;
      return input;
    }
    return {};
  }

  void start_over(int place, Progress progress) override {
    legs_ = itinerary_->from(place, progress);
    leg_tick_ = 0;
  }

 private:
  const Study& study_;
  Gait gait_;
  std::shared_ptr<LegItinerary> itinerary_;
  std::span<const Leg> legs_;  // Those still to go.
  int leg_tick_ = 0;
};

}  // namespace

BotMaker blind_bots(const Study& study, Gait gait, const Errand& errand) {
  const auto itinerary = std::make_shared<LegItinerary>(
      study, errand, [&study, gait](int start, std::span<const Task> tasks) {
        if (gait == Gait::sprint)
          return straightened(study, start, shortest_route(study, start, tasks).legs, false);
        const auto after = [](Effort effort, const Leg& leg) {
          return Effort{effort.cost + leg.move.ticks * (1 + disturbance_price(leg.move, {}))};
        };
        return straightened(study, start, find_route(study, Aim::sure, start, tasks, after).legs,
                            true);
      });
  return [&study, gait, itinerary] { return std::make_unique<BlindBot>(study, gait, itinerary); };
}

}  // namespace tiptoe::bots
