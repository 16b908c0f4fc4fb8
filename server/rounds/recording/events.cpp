#include "server/rounds/recording/events.hpp"

#include <fmt/format.h>

#include "protocol/codec.hpp"

namespace tiptoe::replay {

Result<std::vector<RecordedEvent>> events_of(const Recording& recording) {
  std::vector<RecordedEvent> events;
  int tick = 1;
  for (const TickBlock& block : recording.blocks) {
    for (protocol::Reader reader(block.packets); !reader.at_end();) {
      const Result<protocol::ServerPacket> packet =
          protocol::read_server_packet(reader, recording.header.protocol);
      if (!packet) return fail(fmt::format("in tick {}, {}", tick, packet.error().message));
      if (std::holds_alternative<protocol::EndTick>(*packet)) ++tick;
      const auto* event = std::get_if<protocol::GameEvent>(&*packet);
      if (event == nullptr || static_cast<std::size_t>(event->kind) >= event_type_names.size())
        continue;
      events.push_back({tick, static_cast<EventType>(event->kind), event->player,
                        protocol::position_of(event->position), event->cause});
    }
  }
  return events;
}

}  // namespace tiptoe::replay
