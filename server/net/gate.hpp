#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "server/base/metrics.hpp"
#include "server/net/address.hpp"

namespace tiptoe::net {

/// How a listener treats its callers.
struct Policy {
  int header_bytes = 0;
  int body_bytes = 0;
  double handshake_seconds = 0;
  double silence_seconds = 0;
  int connections = 0;
  int connections_per_address = 0;
  int requests_per_minute = 0;
  std::vector<Subnet> trusted_proxies{};
  std::string path_prefix{};  ///< Empty, or with a slash at its start and none at its end.
};

/// Counts open connections. A ticket stands for one until it is destroyed, on any thread, and the
/// gate must outlive it.
class Gate {
 public:
  using Ticket = std::shared_ptr<void>;

  explicit Gate(monitoring::Gauge& open) : open_(open) {}

  /// Null when the address has `max_connections` open already.
  Ticket admit(const Caller& caller, int max_connections);
  Ticket count_socket();

 private:
  monitoring::Gauge& open_;
  std::mutex mutex_;
  std::unordered_map<std::string, int> by_address_;
};

/// Lets the process open as many files as the system allows it, and gives that number.
std::int64_t raise_file_limit();

}  // namespace tiptoe::net
