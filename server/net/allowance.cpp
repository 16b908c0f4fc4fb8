#include "server/net/allowance.hpp"

namespace tiptoe::net {
namespace {

constexpr std::chrono::nanoseconds allowance_period = std::chrono::minutes(1);

}  // namespace

bool Allowance::is_spent(const Caller& caller, int per_minute, Time now) const {
  const auto found = refilled_at_.find(caller.address);
  if (caller.is_local || found == refilled_at_.end()) return false;
  return found->second + allowance_period / per_minute > now + allowance_period;
}

void Allowance::charge(const Caller& caller, int per_minute, Time now) {
  if (caller.is_local) return;
  if (refilled_at_.size() >= max_addresses) {
    std::erase_if(refilled_at_, [&](const auto& entry) { return entry.second <= now; });
    // Whoever has this many addresses is not held back by a limit on each.
    if (refilled_at_.size() >= max_addresses / 2) refilled_at_.clear();
  }
  Time& refilled_at = refilled_at_[caller.address];
  refilled_at = std::max(refilled_at, now) + allowance_period / per_minute;
}

bool Allowance::take(const Caller& caller, int per_minute, Time now) {
  if (is_spent(caller, per_minute, now)) return false;
  charge(caller, per_minute, now);
  return true;
}

}  // namespace tiptoe::net
