#pragma once

#include "server/net/http.hpp"

namespace tiptoe::cluster {

class Node;

/// GET /api/admin/cluster. `node` is null for a server that is alone.
void mount_overview(net::Router& admin_routes, Node* node);

}  // namespace tiptoe::cluster
