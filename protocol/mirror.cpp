#include "protocol/mirror.hpp"

namespace tiptoe::protocol {
namespace {

constexpr std::uint32_t max_mirrored_guards = 4096;

template <std::size_t Count>
void add_changes(Numbers<Count>& numbers, const Numbers<Count>& changes) {
  for (std::size_t at = 0; at < Count; ++at) {
    numbers[at] = static_cast<int>(std::int64_t{numbers[at]} + changes[at]);
  }
}

// Each call says whether the packet made sense.
struct MirrorUpdater {
  Mirror& mirror;

  template <std::size_t Count>
  static bool move(std::vector<Numbers<Count>>& actors, std::size_t index,
                   const Numbers<Count>& changes) {
    if (index < actors.size()) add_changes(actors[index], changes);
    return index < actors.size();
  }

  bool operator()(const MovePlayer& packet) const {
    return move(mirror.actors.players, packet.seat, packet.changes);
  }
  bool operator()(const MoveGuard& packet) const {
    return move(mirror.actors.guards, packet.guard, packet.changes);
  }
  bool operator()(const MoveCamera& packet) const {
    return move(mirror.actors.cameras, packet.seat, packet.changes);
  }
  bool operator()(const Resync& packet) const {
    if (packet.guards > max_mirrored_guards) return false;
    if (packet.round != mirror.sync.round) mirror.results.reset();
    mirror.sync = packet;
    mirror.actors = {std::vector<PlayerNumbers>(packet.seats),
                     std::vector<CameraNumbers>(packet.seats),
                     std::vector<GuardNumbers>(packet.guards)};
    return true;
  }
  template <class Packet>
  bool operator()(const Packet& packet) const {
    note(packet);
    return true;
  }

  void note(const Disconnect& packet) const { mirror.disconnect = packet; }
  void note(const Welcome& packet) const { mirror.welcome = packet; }
  void note(const RoomState& packet) const { mirror.room = packet; }
  void note(const RoomDetails& packet) const { mirror.room_details = packet; }
  void note(const StageDetails& packet) const { mirror.stage_details = packet; }
  void note(const Results& packet) const { mirror.results = packet; }
  void note(const Chunk& /*packet*/) const { ++mirror.chunks; }
  void note(const UpdateProgress& packet) const {
    add_changes(mirror.actors.progress, packet.changes);
  }
  void note(const StartGame& packet) const {
    if (!mirror.game || mirror.game->map.hash != packet.map.hash) mirror.chunks = 0;
    mirror.game = packet;
    mirror.stage_details.reset();
  }
  void note(const EndTick& packet) const {
    mirror.tick = packet;
    ++mirror.updates;
  }
  void note(const auto& /*passing*/) const {}
};

}  // namespace

Result<void> Mirror::apply(std::string_view message,
                           const std::function<void(const ServerPacket&)>& observe) {
  for (Reader reader(message); !reader.at_end();) {
    const Result<ServerPacket> packet = read_server_packet(reader, version);
    if (!packet) return tl::unexpected(packet.error());
    if (!std::visit(MirrorUpdater{*this}, *packet)) return fail("a packet names an unknown actor");
    if (observe) observe(*packet);
  }
  return {};
}

const PlayerNumbers* Mirror::own_player() const {
  if (sync.seat < 0 || sync.seat >= std::ssize(actors.players)) return nullptr;
  const PlayerNumbers& player = actors.players[sync.seat];
  return (player[player_field::flags] & player_flag::present) != 0 ? &player : nullptr;
}

Vec3 position_of(const PlayerNumbers& player) {
  return position_of(
      Point{player[player_field::x], player[player_field::y], player[player_field::z]});
}

}  // namespace tiptoe::protocol
