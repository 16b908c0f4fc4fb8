#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::config {

struct CheckReport {
  std::string summary;  ///< Whole lines: what was checked, and what each game's numbers mean.
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
};

/// Checks a config folder, a shipped game by its name, or one game, map or server file. With a
/// folder, the misspelt ones among `variable_names` are noted.
Result<CheckReport> check(std::string_view name_or_path,
                          std::span<const std::string> variable_names = {});

}  // namespace tiptoe::config
