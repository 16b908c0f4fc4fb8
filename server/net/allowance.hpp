#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "server/net/http.hpp"

namespace tiptoe::net {

/// How often each address may do something: a minute's worth at once, refilled evenly. Local
/// callers are not counted. For one thread.
class Allowance {
 public:
  using Time = std::chrono::steady_clock::time_point;

  bool is_spent(const Caller& caller, int per_minute, Time now) const;
  void charge(const Caller& caller, int per_minute, Time now);
  /// Charges for one, or gives false if the allowance is spent.
  bool take(const Caller& caller, int per_minute, Time now);

 private:
  static constexpr std::size_t max_addresses = 50'000;

  /// When each address will have its whole allowance again.
  std::unordered_map<std::string, Time> refilled_at_;
};

}  // namespace tiptoe::net
