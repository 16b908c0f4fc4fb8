#pragma once

#include "server/live/rooms/active_config.hpp"
#include "server/net/http.hpp"

namespace tiptoe::serve {

/// The Open Graph tags for the front page, or for a link to a room or a game: `invited_to`.
std::string preview_tags(const rooms::ActiveConfig& active, const config::Game* invited_to,
                         const net::Request& request);

}  // namespace tiptoe::serve
