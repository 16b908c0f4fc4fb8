#include "protocol/codec.hpp"

namespace tiptoe::protocol {
namespace {

// Each says whether `Packet` is the one that is named, and if so reads it.
template <class Packet>
bool read_frozen(Reader& reader, std::uint8_t id, auto& any_packet) {
  if constexpr (Frozen<Packet>) {
    if (id != Packet::packet_id) return false;
    reader.get(any_packet.template emplace<Packet>());
  }
  return Frozen<Packet>;
}

template <class Packet>
bool read_extension(Reader& body, std::uint32_t kind, auto& any_packet) {
  if constexpr (Extension<Packet>) {
    if (kind != Packet::extension_kind) return false;
    body.get_fields_present(any_packet.template emplace<Packet>());
  }
  return Extension<Packet>;
}

template <class... Packets>
Result<std::variant<Packets...>> read_packet(Reader& reader, std::uint32_t written_in,
                                             std::variant<Packets...> packet) {
  std::uint8_t id = 0;
  reader.get(id);
  bool malformed = false;
  if (id == extension_id && written_in >= first_version_with_extensions) {
    std::uint32_t kind = 0;
    reader.get(kind);
    Reader body(reader.counted_bytes());
    if (!(read_extension<Packets>(body, kind, packet) || ...)) packet = UnknownPacket{kind};
    malformed = body.failed();
  } else if (!(read_frozen<Packets>(reader, id, packet) || ...)) {
    return fail("there is no packet with id " + std::to_string(id));
  }
  if (malformed || reader.failed()) {
    return fail("packet " + std::to_string(id) + " is cut short or malformed");
  }
  return packet;
}

}  // namespace

void append_extension(Bytes& message, std::uint32_t kind, const Bytes& body) {
  Writer writer(message);
  writer.put(extension_id);
  writer.put(kind);
  writer.put(body);
}

Result<ClientPacket> read_client_packet(Reader& reader, std::uint32_t written_in) {
  return read_packet(reader, written_in, ClientPacket{});
}

Result<ServerPacket> read_server_packet(Reader& reader, std::uint32_t written_in) {
  return read_packet(reader, written_in, ServerPacket{});
}

}  // namespace tiptoe::protocol
