#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "config/game/catalog.hpp"
#include "config/server/server_settings.hpp"

// Likely slips in a server's settings. They are worth a warning, but stop nothing.
namespace tiptoe::config {

/// The names of this process's variables that are not empty.
std::vector<std::string> process_variable_names();

/// One for each TIPTOE_* name that nothing reads, with the nearest that is read.
std::vector<std::string> notes_on_variables(std::span<const std::string> names);

/// Nothing if the default game is offered.
std::optional<std::string> note_on_default_game(const RoomSettings& rooms, const Catalog& catalog);

}  // namespace tiptoe::config
