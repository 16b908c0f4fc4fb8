#pragma once

#include "server/rounds/bots/study.hpp"

namespace tiptoe::bots {

/// What a place offers against guards at their posts who look straight at it.
struct Shelter {
  bool standing = true;
  bool crouching = true;
  bool too_close = false;
};

/// `world` and `sight` stand in for those of the map and the stage.
Shelter shelter_at(const Map& map, const Stage& stage, const World& world,
                   const SightSettings& sight, Vec3 feet);

/// By place.
using Shelters = std::vector<Shelter>;

Shelters survey_shelters(const Study& study);

/// What a tick of a move costs, in ticks, for the chance that it rouses a guard.
inline int disturbance_price(const NavGraph::Move& move, const Shelter& arrival) {
  return (move.creaks ? 30 : 0) + (arrival.too_close ? 100 : 0);
}

/// What to press while waiting in cover.
inline Input lying_low(const Study& study) { return {.crouch = !study.stage.hides_the_still()}; }

}  // namespace tiptoe::bots
