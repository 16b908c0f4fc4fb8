#pragma once

#include <functional>
#include <thread>

#include "server/net/http.hpp"

namespace tiptoe::editor {

/// Slow work of one kind, off the network thread. Only the latest is wanted, so a new one ends the
/// one before it.
class Chore {
 public:
  /// Work calls this now and then. It throws once the work is no longer wanted.
  using Pause = std::function<void()>;
  using Work = std::function<net::Response(const Pause&)>;

  void start(Work work, net::Reply reply);

 private:
  std::jthread thread_;
};

}  // namespace tiptoe::editor
