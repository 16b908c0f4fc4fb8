#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Reads a scenario's `seed`, `tick_rate`, `guards` and `unloaded_chunks` into a script that has
/// its game. The game gets a changed copy of its map where these call for one.
void read_setup(const config::Field& root, Script& script);

}  // namespace tiptoe::scenario
