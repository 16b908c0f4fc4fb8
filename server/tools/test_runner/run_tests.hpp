#pragma once

#include <functional>
#include <span>

#include "config/files/sources.hpp"
#include "server/tools/test_runner/test_result.hpp"

namespace tiptoe::test_runner {

struct TestOptions {
  config::Folder config_folder{};
  std::optional<int> seeds{};  ///< For the files that state none.
  unsigned threads = 1;
};

/// Runs scenarios and tests of levels. `report` is given each result on the calling thread and in
/// the files' order, as soon as that allows.
std::vector<TestResult> run_tests(std::span<const std::filesystem::path> files,
                                  const TestOptions& options,
                                  const std::function<void(const TestResult&)>& report = {});

}  // namespace tiptoe::test_runner
