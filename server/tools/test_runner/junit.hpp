#pragma once

#include <span>

#include "server/tools/test_runner/test_result.hpp"

namespace tiptoe::test_runner {

/// A JUnit XML report, as CI systems read it: one suite, with a case for each file.
std::string junit_report(std::span<const TestResult> results);

}  // namespace tiptoe::test_runner
