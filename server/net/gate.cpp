#include "server/net/gate.hpp"

#include <sys/resource.h>

namespace tiptoe::net {

Gate::Ticket Gate::admit(const Caller& caller, int max_connections) {
  {
    const std::scoped_lock lock(mutex_);
    int& count = by_address_[caller.address];
    if (count >= max_connections && !caller.is_local) return nullptr;
    ++count;
  }
  return Ticket(this, [address = caller.address](Gate* gate) {
    const std::scoped_lock lock(gate->mutex_);
    if (--gate->by_address_[address] == 0) gate->by_address_.erase(address);
  });
}

Gate::Ticket Gate::count_socket() {
  open_.add(1);
  return Ticket(this, [](Gate* gate) { gate->open_.add(-1); });
}

std::int64_t raise_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_cur, INT32_MAX));
}

}  // namespace tiptoe::net
