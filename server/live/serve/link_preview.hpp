#pragma once

#include "server/live/rooms/active_config.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::serve {

/// The site's name, and the Open Graph tags for the front page, or for a link to a room or a game:
/// `invited_to`.
PageHead preview_head(const rooms::ActiveConfig& active, const config::Game* invited_to,
                      const net::Request& request);

}  // namespace tiptoe::serve
