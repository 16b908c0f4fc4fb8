#pragma once

#include "server/live/rooms/lobby.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::serve {

/// Tags for the head of the front page.
using HeadTags = std::function<std::string(const net::Request&)>;

/// The client's files, /healthz and /readyz.
void mount_site(net::Router& router, std::span<const EmbeddedFile> files, const rooms::Lobby& lobby,
                HeadTags head_tags);

/// The admin page and /metrics, which may be on a private port.
void mount_operator_pages(net::Router& router, std::span<const EmbeddedFile> files,
                          const monitoring::Metrics& metrics);

}  // namespace tiptoe::serve
