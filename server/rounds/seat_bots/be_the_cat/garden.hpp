#pragma once

#include "minigames/be_the_cat/rules.hpp"
#include "server/rounds/bots/flow_field.hpp"
#include "server/rounds/bots/shelter.hpp"

namespace tiptoe::bots {

/// What a practised sneaker knows of the map: where he is hidden, and the ways to cover and to
/// each rope. A bot then only looks things up. No way leads through a door.
struct Garden {
  explicit Garden(const be_the_cat::CatRules& rules);
  Garden(const Garden&) = delete;
  Garden& operator=(const Garden&) = delete;

  bool hides(int place) const { return shelters[place].crouching; }

  const be_the_cat::Settings& settings;
  std::span<const Objective> ropes;
  NavGraph graph;
  Shelters shelters;
  std::vector<double> bearings_deg;  ///< By place, from the cat.
  FlowField to_cover;                ///< Its costs are in blocks.
  std::vector<FlowField> to_ropes;
};

}  // namespace tiptoe::bots
