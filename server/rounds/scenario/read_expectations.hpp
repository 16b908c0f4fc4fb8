#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/expectation.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Reads a scenario's `expect`. A path that the script's round does not have is a mistake, so no
/// expectation passes by being misspelt.
std::vector<Expectation> read_expectations(const config::Field& list, const Script& script);

}  // namespace tiptoe::scenario
