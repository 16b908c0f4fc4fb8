#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::test_runner {

/// Each file that is named, and in order of name the .json files at any depth in each folder, but
/// for hidden ones and for game, map and server files. None comes twice, and there is at least one.
Result<std::vector<std::filesystem::path>> find_tests(std::span<const std::string> paths);

}  // namespace tiptoe::test_runner
