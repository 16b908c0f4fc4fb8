#pragma once

#include "server/cli/command.hpp"
#include "server/rounds/scenario/scenario.hpp"

namespace tiptoe::cli {

Parameter seed_parameter();

/// Loads a file, or standard input for "-", as --config and --seed say, and prints its warnings.
Result<scenario::Scenario> load_named_scenario(const std::string& file, const Arguments& arguments);

}  // namespace tiptoe::cli
