#pragma once

#include <cstdint>

namespace tiptoe::monitoring {

/// What this process uses. A figure that the system does not give is 0.
struct ProcessUsage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  std::int64_t open_files = 0;
  std::uint64_t max_open_files = 0;
  std::int64_t start_unix_seconds = 0;
};

ProcessUsage process_usage();

}  // namespace tiptoe::monitoring
