#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/condition.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Reads an object of paths and the values wanted there, such as {"players[0].seen": true}.
Condition read_condition(const config::Field& object, const Script& script);

}  // namespace tiptoe::scenario
