#pragma once

#include <optional>
#include <span>

#include "server/net/http.hpp"

namespace tiptoe::net {

/// The answer for a request that is no proper WebSocket upgrade.
std::optional<Response> upgrade_refusal(const Request& request);
/// The bytes that accept one that is.
std::string upgrade_reply(const Request& request);

/// Whether the request is from one of the server's own pages, from a page of an allowed origin
/// ("*" allows all), or not from a browser.
bool origin_allowed(const Request& request, std::span<const std::string> allowed_origins);

}  // namespace tiptoe::net
