#pragma once

#include "server/live/cluster/placement.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/live/serve/pictures.hpp"
#include "server/live/serve/refused_origins.hpp"
#include "server/live/serve/room_request.hpp"
#include "server/live/serve/web_files.hpp"
#include "server/net/allowance.hpp"

namespace tiptoe::serve {

/// /ws, /api/rooms, /api/games, /api/pictures and /api/sounds, with the limits on each address. It
/// must outlive its routers.
class GameRoutes {
 public:
  using Clock = std::function<net::Allowance::Time()>;
  using BanCheck = std::function<bool(std::string_view browser, std::string_view address)>;

  GameRoutes(rooms::Lobby& lobby, cluster::Placement& placement, monitoring::Metrics& metrics,
             Clock clock = std::chrono::steady_clock::now);

  void mount(net::Router& router);
  void set_ban_check(BanCheck is_banned) { is_banned_ = std::move(is_banned); }

  /// The head of the page that is asked for. A wrong code in its address counts as a guess.
  PageHead link_preview(const net::Request& request);

 private:
  template <class Value>
  using Answer = rooms::Lobby::Answer<Value>;

  net::Response list_games(const net::Request& request);
  net::Response get_sound(const net::Request& request);
  net::Response post_room(const net::Request& request);
  net::Response get_room(const net::Request& request);
  void get_room_elsewhere(const net::Request& request, const net::Reply& reply);
  bool is_better_elsewhere(const net::Request& request) const;
  net::Response upgrade(const net::Request& request);
  void join(const net::Request& request, std::unique_ptr<net::Stream> stream);

  Answer<std::string> create_room(const net::Caller& caller, const RoomRequest& wanted);
  Answer<rooms::Listing> find_room(const net::Caller& caller, std::string_view code);
  Answer<std::string> room_for(const net::Request& request);
  bool admit_origin(const net::Request& request);
  net::Response refusal(const rooms::Reason& reason);
  const config::ServerSettings& settings() const { return lobby_.active().settings; }

  rooms::Lobby& lobby_;
  cluster::Placement& placement_;
  monitoring::Metrics& metrics_;
  Clock clock_;
  BanCheck is_banned_ = [](std::string_view, std::string_view) { return false; };
  net::Allowance lookups_elsewhere_;
  net::Allowance joins_;
  net::Allowance new_rooms_;
  net::Allowance wrong_codes_;
  RefusedOrigins refused_origins_;
  Pictures pictures_;
};

}  // namespace tiptoe::serve
