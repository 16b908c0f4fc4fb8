#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "server/live/cluster/redis_url.hpp"

struct redisContext;  // NOLINT(readability-identifier-naming): hiredis named it.

namespace tiptoe::cluster {

using Words = std::vector<std::string>;

/// One blocking connection, for one thread at a time. It connects when it must. For a moment after
/// a failure, calls fail at once, so that a queue of them does not wait out a timeout each.
class Redis {
 public:
  explicit Redis(RedisUrl url);

  /// The reply as a flat list of texts, without its nils.
  Result<Words> command(const Words& words);
  /// Runs a Lua script, which Redis does atomically.
  Result<Words> run(std::string_view script, Words arguments = {});

  /// Grows with every failure. After one, Redis may have lost or missed anything sent before.
  int failures() const { return failures_; }
  /// Whether the last failure lay in the URL's user, password or database, and so will not pass.
  bool refused_the_url() const { return refused_the_url_; }

 private:
  Result<void> connect();
  Result<Words> send(const Words& words);
  Error explained(std::string cause) const;

  RedisUrl url_;
  std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
  int failures_ = 0;
  Error last_failure_;
  bool refused_the_url_ = false;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace tiptoe::cluster
