#pragma once

#include "server/net/http.hpp"
#include "server/replay/archive.hpp"

namespace tiptoe::replay {

/// Adds GET /api/replays/ID. The archive must outlive the router's use.
void mount(net::Router& router, Archive& archive);

}  // namespace tiptoe::replay
