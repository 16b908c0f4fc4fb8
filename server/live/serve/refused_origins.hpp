#pragma once

#include <optional>
#include <span>

#include "server/net/allowance.hpp"

namespace tiptoe::serve {

/// Words the log's warnings of refused origins. Any stranger can cause them, so they are short, and
/// there is one a minute for an origin and a few a minute in all.
class RefusedOrigins {
 public:
  static constexpr int warnings_per_minute = 6;

  /// Nothing when enough has been said for now.
  std::optional<std::string> warning(const net::Request& request,
                                     std::span<const std::string> allowed_origins,
                                     net::Allowance::Time now);

 private:
  net::Allowance for_each_;
  net::Allowance for_all_;
};

}  // namespace tiptoe::serve
