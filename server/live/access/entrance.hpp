#pragma once

#include "config/server/server_settings.hpp"
#include "server/base/metrics.hpp"
#include "server/live/access/passphrase.hpp"
#include "server/live/rooms/reasons.hpp"

namespace tiptoe::access {

inline constexpr rooms::Reason passphrase_needed{
    "passphrase_needed", "This server is private. Enter its passphrase.", 401};

/// Keeps a private server's sockets and API from those who have no pass. It is for the network
/// thread, and must outlive its routers.
class Entrance {
 public:
  explicit Entrance(monitoring::Metrics& metrics);

  /// Whether that ends the access of those who are in.
  bool configure(const config::ServerSettings& settings);

  /// The check, and POST /api/access.
  void mount(net::Router& router);
  /// GET /api/admin/pass, for the links that an operator hands out.
  void mount_for_operators(net::Router& router);

  /// A wrong pass counts as a guess.
  bool admits(const net::Request& request) { return verdict_on(request) == Verdict::right; }

 private:
  Verdict verdict_on(const net::Request& request);
  net::Response enter(const net::Request& request);
  net::Response refusal(Verdict verdict, const rooms::Reason& if_wrong);

  monitoring::Metrics& metrics_;
  Passphrase passphrase_;
};

}  // namespace tiptoe::access
