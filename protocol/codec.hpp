#pragma once

#include "common/result.hpp"
#include "protocol/packets.hpp"

// A message is any number of packets.
namespace tiptoe::protocol {

void append_extension(Bytes& message, std::uint32_t kind, const Bytes& body);

/// Each adds a packet to the end of a message.
template <Frozen Packet>
void append(Bytes& message, const Packet& packet) {
  Writer writer(message);
  writer.put(Packet::packet_id);
  writer.put(packet);
}
template <Extension Packet>
void append(Bytes& message, const Packet& packet) {
  Bytes body;
  Writer(body).put(packet);
  append_extension(message, Packet::extension_kind, body);
}
inline void append(Bytes& message, UnknownPacket packet) {
  append_extension(message, packet.kind, {});
}

Bytes encode(const auto& packet) {
  Bytes message;
  append(message, packet);
  return message;
}

/// Each takes the next packet of a message that was written in `written_in`.
Result<ClientPacket> read_client_packet(Reader& reader, std::uint32_t written_in);
Result<ServerPacket> read_server_packet(Reader& reader, std::uint32_t written_in);

}  // namespace tiptoe::protocol
