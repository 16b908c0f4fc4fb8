#pragma once

#include "server/live/archive/archive.hpp"
#include "server/net/http.hpp"

namespace tiptoe::replay {

/// Whether another node keeps the replay with this id.
using IsElsewhere = std::function<bool(std::string_view id)>;

/// Adds GET /api/replays/ID. The archive must outlive the router's use.
void mount(net::Router& router, Archive& archive, IsElsewhere is_elsewhere = {});

}  // namespace tiptoe::replay
