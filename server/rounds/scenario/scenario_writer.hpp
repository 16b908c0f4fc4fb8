#pragma once

#include <string>

#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// The text of a scenario file that plays exactly the script's round. It holds every setting and
/// the map, so it needs no other file, and it expects the catches, objectives and ending that the
/// round has today.
std::string scenario_text(const Script& script);

/// The `seed`, `tick_rate`, `guards` and `unloaded_chunks` members, each ended by a comma.
std::string setup_members(const Script& script);

}  // namespace tiptoe::scenario
