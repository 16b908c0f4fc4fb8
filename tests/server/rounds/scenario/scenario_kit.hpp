#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

#include "server/rounds/scenario/scenario.hpp"

namespace tiptoe::scenario {

/// A scenario on the bare field, with further members.
inline Result<Scenario> parse_on_field(const std::string& members) {
  return parse_scenario(R"({"game": "azrael_sneak", "map": "maps/field.json", )" + members + "}",
                        "tests/scenarios/test.json");
}

inline Scenario on_field(const std::string& members) {
  Result<Scenario> scenario = parse_on_field(members);
  if (!scenario) throw std::runtime_error(scenario.error().message);
  return std::move(*scenario);
}

inline std::string refusal_on_field(const std::string& members) {
  const Result<Scenario> scenario = parse_on_field(members);
  return scenario ? "it was accepted" : scenario.error().message;
}

/// The cat stares along -x at a player, who is caught on tick 60.
inline const std::string stare = R"("ticks": 80, "players": [{"position": [-20.5, 0, 0.5]}],
    "guards": [{"yaw_deg": 90, "state": "awake", "hold": true}])";

}  // namespace tiptoe::scenario
