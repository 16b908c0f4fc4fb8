#pragma once

#include "server/live/cluster/placement.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/net/allowance.hpp"

namespace tiptoe::serve {

/// /api/match and /vacancy, by which a page and a proxy choose a node. It must outlive its routers.
class PlacementRoutes {
 public:
  PlacementRoutes(const rooms::Lobby& lobby, cluster::Placement& placement)
      : lobby_(lobby), placement_(placement) {}

  void mount(net::Router& router);

 private:
  void match(const net::Request& request, const net::Reply& reply);
  void vacancy(const net::Request& request, const net::Reply& reply) const;

  const rooms::Lobby& lobby_;
  cluster::Placement& placement_;
  net::Allowance promises_;
};

}  // namespace tiptoe::serve
