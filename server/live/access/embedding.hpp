#pragma once

#include <span>

#include "server/net/http.hpp"

namespace tiptoe::access {

/// A porter that lets pages of these origins frame the game and read its public API. What is for
/// operators stays closed to them.
void allow_embedding(std::span<const std::string> origins, const net::Request& request,
                     const net::Reply& reply, const net::Handler& answer);

}  // namespace tiptoe::access
