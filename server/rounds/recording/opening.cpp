#include "server/rounds/recording/opening.hpp"

#include "config/map/canonical.hpp"
#include "protocol/codec.hpp"
#include "server/rounds/packets/game_packets.hpp"
#include "server/rounds/recording/header.hpp"

namespace tiptoe::replay {

void append_map_parts(std::string& file, PartPacker& packer, const Map& map) {
  packer.append(file, PartKind::map, config::map_to_json(map));
  protocol::Bytes chunks;
  for (const rounds::EncodedChunk& chunk : rounds::encode_chunks(map.world)) chunks += chunk.packet;
  packer.append(file, PartKind::chunks, chunks);
}

void append_opening_parts(std::string& file, PartPacker& packer, const scenario::Script& script,
                          std::string_view id, std::int64_t started_unix_ms) {
  packer.append(file, PartKind::header, header_json(script, id, started_unix_ms));
  packer.append(file, PartKind::start,
                protocol::encode(rounds::start_game_of(script.game, script.setup.tick_rate)));
  for (const rounds::Detail& detail : rounds::details_of(script.game)) {
    packer.append(file, PartKind::details, detail.packet);
  }
}

}  // namespace tiptoe::replay
