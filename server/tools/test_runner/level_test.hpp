#pragma once

#include "config/files/sources.hpp"
#include "server/tools/test_runner/test_result.hpp"

namespace tiptoe::test_runner {

/// Runs a file that has `solve`: the solver's bots play its game, and must meet its thresholds.
Result<TestResult> run_level_test(const config::Field& root, const config::Folder& config_folder,
                                  std::optional<int> usual_seeds);

}  // namespace tiptoe::test_runner
