#pragma once

#include <list>

#include "server/net/allowance.hpp"

namespace tiptoe::rooms {
class Lobby;
}

namespace tiptoe::cluster {

class Node;

/// The routes whose answers depend on other nodes. It stands in front of a single server's routes,
/// and passes on to them all that this node can answer alone. It must outlive its routers.
class Gateway {
 public:
  Gateway(Node& node, const rooms::Lobby& lobby) : node_(node), lobby_(lobby) {}

  /// Call it once `router` has all its other routes.
  void stand_before(net::Router& router);

 private:
  void match(const net::Router& own, const net::Request& request, const net::Reply& reply);
  void find_room(const net::Router& own, const net::Request& request, const net::Reply& reply);
  void find_replay(const net::Router& own, const net::Request& request, const net::Reply& reply);
  void upgrade(const net::Router& own, const net::Request& request, const net::Reply& reply);
  void vacancy(const net::Router& own, const net::Request& request, const net::Reply& reply);
  void metrics(const net::Router& own, const net::Request& request, const net::Reply& reply);

  bool is_elsewhere(std::string_view code_or_replay_id) const;

  Node& node_;
  const rooms::Lobby& lobby_;
  std::list<net::Router> own_routes_;
  net::Allowance promises_;
  net::Allowance lookups_;
};

/// POST /api/match for a server that is alone, and so has no other node to suggest.
void mount_lone_match(net::Router& router);

/// GET /api/admin/cluster. `node` is null for a server that is alone.
void mount_overview(net::Router& admin_routes, Node* node);

}  // namespace tiptoe::cluster
