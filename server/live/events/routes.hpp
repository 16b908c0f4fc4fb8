#pragma once

#include "server/live/events/dealer.hpp"
#include "server/live/events/standings_text.hpp"
#include "server/net/allowance.hpp"

namespace tiptoe::events {

/// /api/events and /api/admin/events. It is for the network thread, and must outlive its routers.
class Routes {
 public:
  Routes(rooms::Lobby& lobby, Ledger& ledger, monitoring::Metrics& metrics, Dealer::Post post);

  void mount(net::Router& router);
  /// The router must be behind the admin token.
  void mount_for_operators(net::Router& router);
  /// Call it a few times a second.
  void keep_up();

 private:
  using Answer = net::Response (Routes::*)(const net::Request&);

  net::Response show(const net::Request& request);
  net::Response join(const net::Request& request);

  net::Response list(const net::Request& request);
  net::Response open(const net::Request& request);
  net::Response inspect(const net::Request& request);
  net::Response advance(const net::Request& request);
  net::Response remove(const net::Request& request);

  void add(net::Router& router, const char* method, const char* pattern, Answer answer);
  rooms::Lobby::Answer<Event> find_for_player(const net::Request& request);
  net::Response refusal(const rooms::Reason& reason);
  const config::ServerSettings& settings() const { return lobby_.active().settings; }

  rooms::Lobby& lobby_;
  Ledger& ledger_;
  monitoring::Metrics& metrics_;
  Dealer dealer_;
  net::Allowance wrong_codes_;
  net::Allowance joins_;
  /// Players' standings by code, as of `shown_version_`. A whole hall keeps asking for them.
  std::map<std::string, std::string> shown_;
  std::uint64_t shown_version_ = 0;
};

}  // namespace tiptoe::events
