#pragma once

#include "protocol/actors.hpp"
#include "protocol/generated/client_packets.hpp"
#include "protocol/generated/server_packets.hpp"

namespace tiptoe::protocol {

inline constexpr std::uint32_t oldest_version = 1;
inline constexpr std::uint32_t first_version_with_extensions = 2;

/// One of version 1's packets: its id, then its fields.
template <class Packet>
concept Frozen = requires { Packet::packet_id; };

/// A later packet: `extension_id`, its kind, its length in bytes, then its fields. A reader skips a
/// kind or a field that it does not know, and a field that is left off the end keeps its default.
template <class Packet>
concept Extension = requires { Packet::extension_kind; };

inline constexpr std::uint8_t extension_id = 255;

}  // namespace tiptoe::protocol
