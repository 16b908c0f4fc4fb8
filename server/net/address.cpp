#include "server/net/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace tiptoe::net {
namespace {

constexpr int ipv4_offset_bytes = 12;
constexpr Subnet all_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr Subnet ipv4_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127}, 104};
constexpr Subnet ipv6_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

std::optional<int> number_up_to(int max, std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number >= 0 && number <= max ? std::optional(number) : std::nullopt;
}

// One household has a whole IPv6 /64, so that is what a limit counts.
std::string name_of(Subnet address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (all_ipv4.contains(address)) {
    return inet_ntop(AF_INET, &address.bytes[ipv4_offset_bytes], text.data(), text.size());
  }
  std::fill(address.bytes.begin() + 8, address.bytes.end(), 0);
  return inet_ntop(AF_INET6, address.bytes.data(), text.data(), text.size()) + std::string("/64");
}

// Takes the last entry off an X-Forwarded-For list. Some proxies add a port to it.
std::optional<Subnet> pop_hop(std::string_view& hops) {
  const std::size_t comma = hops.rfind(',');
  std::string hop(hops.substr(comma + 1));
  hops = hops.substr(0, comma == std::string_view::npos ? 0 : comma);
  std::erase(hop, ' ');
  if (const auto plain = Subnet::parse(hop)) return plain;
  const auto with_port = HostPort::parse(hop);
  return with_port ? Subnet::parse(with_port->host) : std::nullopt;
}

}  // namespace

std::optional<Subnet> Subnet::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string host(text.substr(0, std::min(slash, text.find('%'))));
  Subnet subnet{all_ipv4.bytes};
  const bool ipv4 = inet_pton(AF_INET, host.c_str(), &subnet.bytes[ipv4_offset_bytes]) == 1;
  if (!ipv4 && inet_pton(AF_INET6, host.c_str(), subnet.bytes.data()) != 1) return std::nullopt;
  if (slash == std::string_view::npos) return subnet;
  const int implied_bits = ipv4 ? all_ipv4.prefix_bits : 0;
  const auto bits = number_up_to(128 - implied_bits, text.substr(slash + 1));
  if (!bits) return std::nullopt;
  subnet.prefix_bits = implied_bits + *bits;
  return subnet;
}

bool Subnet::contains(const Subnet& address) const {
  for (int bit = 0; bit < prefix_bits; ++bit) {
    if (((bytes[bit / 8] ^ address.bytes[bit / 8]) & (0x80 >> bit % 8)) != 0) return false;
  }
  return true;
}

Caller identify(std::string_view peer, std::string_view forwarded_for,
                std::span<const Subnet> trusted_proxies) {
  const auto trusted = [&](const Subnet& address) {
    return std::ranges::any_of(trusted_proxies,
                               [&](const Subnet& proxy) { return proxy.contains(address); });
  };
  Subnet address = Subnet::parse(peer).value_or(Subnet{});
  if (!trusted(address)) {
    return {name_of(address), ipv4_loopback.contains(address) || ipv6_loopback.contains(address)};
  }
  while (trusted(address) && !forwarded_for.empty()) {
    const std::optional<Subnet> hop = pop_hop(forwarded_for);
    if (!hop) break;
    address = *hop;
  }
  return {.address = name_of(address), .by_proxy = true};
}

std::optional<HostPort> HostPort::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || colon == 0) return std::nullopt;
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const auto port = number_up_to(UINT16_MAX, text.substr(colon + 1));
  if (!port) return std::nullopt;
  return HostPort{std::string(host), *port};
}

std::string HostPort::text() const {
  const bool ipv6 = host.find(':') != std::string::npos;
  return (ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

}  // namespace tiptoe::net
