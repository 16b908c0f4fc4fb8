#include "protocol/codec.hpp"

namespace tiptoe::protocol {
namespace {

template <class AnyPacket, std::size_t... Ids>
Result<AnyPacket> read_packet(Reader& reader, std::index_sequence<Ids...> /*ids*/) {
  std::uint8_t id = 0;
  reader.get(id);
  AnyPacket packet;
  const bool known = ((id == Ids && (reader.get(packet.template emplace<Ids>()), true)) || ...);
  if (!known) return fail("there is no packet with id " + std::to_string(id));
  if (reader.failed()) return fail("packet " + std::to_string(id) + " is cut short or malformed");
  return packet;
}

}  // namespace

Result<ClientPacket> read_client_packet(Reader& reader) {
  return read_packet<ClientPacket>(reader,
                                   std::make_index_sequence<std::variant_size_v<ClientPacket>>());
}

Result<ServerPacket> read_server_packet(Reader& reader) {
  return read_packet<ServerPacket>(reader,
                                   std::make_index_sequence<std::variant_size_v<ServerPacket>>());
}

}  // namespace tiptoe::protocol
