#pragma once

#include <chrono>
#include <memory>
#include <stop_token>

#include "server/live/webhooks/message.hpp"

namespace tiptoe::webhooks {

struct Receipt {
  std::string problem{};  ///< Empty if it was taken. It never holds any part of the URL.
  bool may_pass = false;  ///< The problem is of a kind that another try could get past.
  std::chrono::seconds retry_after{};
};

/// Makes POSTs with libcurl, one at a time, and keeps the connection between them.
class Poster {
 public:
  Poster();

  /// Waits for the answer, but no longer than `patience`, nor once `stop` is asked for.
  Receipt post(const std::string& url, const Message& message, std::chrono::milliseconds patience,
               const std::stop_token& stop);

 private:
  std::shared_ptr<void> transfers_;
};

}  // namespace tiptoe::webhooks
