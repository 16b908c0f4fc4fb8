#pragma once

#include "server/live/rooms/lobby.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::serve {

using FrontPageHead = std::function<PageHead(const net::Request&)>;

/// The client's files, /healthz and /readyz.
void mount_site(net::Router& router, std::span<const EmbeddedFile> files, const rooms::Lobby& lobby,
                FrontPageHead head);

/// The admin page and /metrics, which may be on a private port.
void mount_operator_pages(net::Router& router, std::span<const EmbeddedFile> files,
                          const monitoring::Metrics& metrics);

}  // namespace tiptoe::serve
