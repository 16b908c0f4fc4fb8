#pragma once

#include <algorithm>
#include <cstdint>

namespace tiptoe::storage {

/// Dates for results. No two in a row are alike, since the date decides between equal times.
class FinishDates {
 public:
  std::int64_t next(std::int64_t now_unix_ms) {
    const bool clock_was_set_back = now_unix_ms < last_reading_;
    last_reading_ = now_unix_ms;
    last_date_ = clock_was_set_back ? now_unix_ms : std::max(now_unix_ms, last_date_ + 1);
    return last_date_;
  }

 private:
  std::int64_t last_reading_ = 0;
  std::int64_t last_date_ = 0;
};

}  // namespace tiptoe::storage
