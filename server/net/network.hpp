#pragma once

#include <chrono>

#include "server/base/start_error.hpp"
#include "server/net/gate.hpp"

namespace tiptoe::net {

/// The network thread: listeners, HTTP connections, timers and signals, on Asio. A game socket
/// leaves it at the upgrade. Only `post` and `stop` are for other threads.
class Network {
 public:
  Network(Policy policy, monitoring::Metrics& metrics);
  ~Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  void set_policy(Policy policy);
  /// Gives the port. `router` must last for as long as `run` does.
  Started<int> listen(const HostPort& address, const Router& router);

  void every(std::chrono::milliseconds period, const std::function<void()>& task);
  void on_signal(int signal, const std::function<void()>& task);
  void post(std::function<void()> task);

  /// Until `stop`.
  void run();
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace tiptoe::net
