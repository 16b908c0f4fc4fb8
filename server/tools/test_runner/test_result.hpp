#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tiptoe::test_runner {

/// What came of one test file.
struct TestResult {
  enum class Status : std::uint8_t { passed, failed, mistaken };

  std::string name{};
  Status status = Status::passed;
  std::string summary{};               ///< On one line.
  std::vector<std::string> details{};  ///< Each failure or mistake.
  std::vector<std::string> warnings{};
  double seconds = 0;
};

}  // namespace tiptoe::test_runner
