#pragma once

#include "common/result.hpp"
#include "protocol/client_packets.hpp"
#include "protocol/server_packets.hpp"

// A message is any number of packets, each one byte of id and then its fields.
namespace tiptoe::protocol {

/// The place of `Packet` in a variant, or `none`.
template <class Packet, class... Packets>
constexpr int id_among(const std::variant<Packets...>* /*list*/) {
  int id = 0;
  return ((std::is_same_v<Packet, Packets> || (++id, false)) || ...) ? id : none;
}

/// Adds a packet to the end of a message.
template <Record Packet>
void append(Bytes& message, const Packet& packet) {
  constexpr int id = std::max(id_among<Packet>(static_cast<ServerPacket*>(nullptr)),
                              id_among<Packet>(static_cast<ClientPacket*>(nullptr)));
  static_assert(id != none, "not a packet");
  Writer writer(message);
  writer.put(static_cast<std::uint8_t>(id));
  writer.put(packet);
}

template <Record Packet>
Bytes encode(const Packet& packet) {
  Bytes message;
  append(message, packet);
  return message;
}

/// Each takes the next packet of a message.
Result<ClientPacket> read_client_packet(Reader& reader);
Result<ServerPacket> read_server_packet(Reader& reader);

}  // namespace tiptoe::protocol
