#pragma once

#include <string>

#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

struct Export {
  /// With one, the file names its game, and so tests the level as it changes. With none it holds
  /// every setting and the map, and needs no other file.
  std::string game_name{};
};

/// The text of a scenario file that plays exactly the script's round. It expects the catches,
/// objectives and ending that the round has today.
std::string scenario_text(const Script& script, const Export& how = {});

/// For a recording's header: a member for each part of the set-up but the seats and their starts,
/// each ended by a comma.
std::string setup_members(const Script& script);

}  // namespace tiptoe::scenario
