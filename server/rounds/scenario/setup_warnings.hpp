#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Warns of players and guards who are set up so that an expectation could pass for the wrong
/// reason. `script` was read from `root` with no mistakes.
void warn_of_setup(const config::Field& root, const Script& script);

}  // namespace tiptoe::scenario
