#pragma once

#include <chrono>
#include <cstdint>

namespace tiptoe::storage {

inline std::int64_t now_unix_ms() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

}  // namespace tiptoe::storage
