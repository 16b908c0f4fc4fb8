#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "server/net/http.hpp"

namespace tiptoe::net {

/// One IP address, or a network of them. IPv4 is kept in its IPv6 form.
struct Subnet {
  std::array<std::uint8_t, 16> bytes{};
  int prefix_bits = 128;

  /// From "10.0.0.1", "10.0.0.0/8", "::1" and the like.
  static std::optional<Subnet> parse(std::string_view text);
  bool contains(const Subnet& address) const;
};

/// Who is behind a connection from `peer`. `forwarded_for` is believed from the right, for as long
/// as each hop is a trusted proxy.
Caller identify(std::string_view peer, std::string_view forwarded_for,
                std::span<const Subnet> trusted_proxies);

struct HostPort {
  std::string host;
  int port = 0;

  /// From "127.0.0.1:9090" or "[::1]:9090".
  static std::optional<HostPort> parse(std::string_view text);
  std::string text() const;
};

}  // namespace tiptoe::net
