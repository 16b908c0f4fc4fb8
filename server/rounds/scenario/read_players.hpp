#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Gives the script a seat for each of a scenario's `players`, or one idle player where the list
/// is left out. The script's `ticks` must be set.
void read_players(const config::Field& list, Script& script);

}  // namespace tiptoe::scenario
