#pragma once

#include <filesystem>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::config {

struct InitReport {
  std::vector<std::filesystem::path> written;
  std::vector<std::filesystem::path> kept;  ///< They were there already, and are untouched.
};

/// Writes the shipped config into a folder, with every setting explained, and the schemas that the
/// files point at.
Result<InitReport> init_folder(const std::filesystem::path& folder);

/// Writes a game file and a small script to start from, and the files that editors read.
Result<InitReport> start_scripted_game(const std::filesystem::path& folder,
                                       const std::string& name);

}  // namespace tiptoe::config
