#pragma once

#include <bitset>
#include <span>

#include "protocol/codec.hpp"

namespace tiptoe::protocol {

/// Some of the server's extension packets, by kind.
using Extensions = std::bitset<server_extension_names.size()>;

/// Names that this build does not know are passed over.
Extensions extensions_named(std::span<const std::string_view> names);

/// What one client can read.
struct Dialect {
  std::uint32_t version = oldest_version;
  Extensions extensions{};

  /// From a socket's URL, where either may be empty. Nothing for a version that this build lacks.
  static std::optional<Dialect> announced(std::string_view version, std::string_view knows);

  bool knows(Extensions needed) const { return (extensions & needed) == needed; }
  template <Extension Packet>
  bool knows() const {
    return extensions[Packet::extension_kind];
  }

  /// Adds a packet to a message, unless the client would not know it.
  template <class Packet>
  void append(Bytes& message, const Packet& packet) const {
    if constexpr (Extension<Packet>) {
      if (!knows<Packet>()) return;
    }
    protocol::append(message, packet);
  }
};

constexpr bool is_spoken(std::uint32_t asked) {
  return asked >= oldest_version && asked <= version;
}

}  // namespace tiptoe::protocol
