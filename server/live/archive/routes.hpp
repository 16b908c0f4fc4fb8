#pragma once

#include "server/live/archive/archive.hpp"
#include "server/net/http.hpp"

namespace tiptoe::replay {

/// Adds GET /api/replays/ID. The archive must outlive the router's use.
void mount(net::Router& router, Archive& archive);

}  // namespace tiptoe::replay
