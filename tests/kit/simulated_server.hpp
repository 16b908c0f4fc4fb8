#pragma once

#include <fmt/format.h>

#include <list>

#include "minigames/random.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/tools/load/game_client.hpp"
#include "tests/kit/memory_stream.hpp"
#include "tests/kit/yard.hpp"

namespace tiptoe::test {

/// That of today's page.
inline const protocol::Dialect newest_dialect{protocol::version, protocol::Extensions().set()};

/// A client on a simulated connection.
struct Peer : load::GameClient {
  explicit Peer(const std::shared_ptr<Wire>& wire)
      : GameClient(std::make_unique<MemoryStream>(wire, MemoryStream::End::client)), wire(wire) {}

  /// Every packet of one kind that has come.
  template <class Packet>
  std::vector<Packet> got() const {
    std::vector<Packet> found;
    for (const protocol::ServerPacket& packet : packets) {
      if (const auto* one = std::get_if<Packet>(&packet)) found.push_back(*one);
    }
    return found;
  }
  template <class Packet>
  Packet last() const {
    const std::vector<Packet> all = got<Packet>();
    return all.at(all.size() - 1);
  }
  std::uint32_t id() const { return view().welcome.value().member; }
  protocol::Phase phase() const { return view().room.phase; }
  std::string farewell() const { return view().disconnect ? view().disconnect->reason : ""; }
  Vec3 position() const { return protocol::position_of(*view().own_player()); }

  void note(const protocol::ServerPacket& packet) {
    if (keeps_packets) packets.push_back(packet);
    if (const auto* chunk = std::get_if<protocol::Chunk>(&packet)) chunks.push_back(*chunk);
    if (view().chunks == 0) chunks.clear();
  }

  std::shared_ptr<Wire> wire;
  std::vector<protocol::Chunk> chunks;  ///< Those that a client would still hold.
  std::vector<protocol::ServerPacket> packets;
  bool keeps_packets = true;
  bool reading = true;
};

/// The real rooms and WebSockets, with no thread, socket or clock: time passes only in `tick`.
class SimulatedServer {
 public:
  using Games = std::vector<std::shared_ptr<const config::Game>>;

  /// With no countdown.
  static config::ServerSettings prompt() {
    config::ServerSettings settings;
    settings.rooms.countdown_seconds = 0;
    return settings;
  }

  explicit SimulatedServer(const Games& games = {game_from("yard", yard_file())},
                           const config::ServerSettings& settings = prompt(),
                           std::uint64_t seed = 1)
      : random_(seed),
        lobby({.metrics = metrics,
               .random = [this] { return random_.next(); },
               .observe_round =
                   [this](const auto&, const RoundSetup& setup) {
                     seeds.push_back(setup.seed);
                     return observe ? observe() : nullptr;
                   },
               .save_result =
                   [this](storage::RoundResult result, rooms::OnSaved saved) {
                     if (saves_at_once) saved(0);
                     results.emplace_back(std::move(result), std::move(saved));
                   },
               .rename_result =
                   [this](storage::RoundResult result, const rooms::OnSaved& saved) {
                     renamed_results.push_back(std::move(result));
                     saved(1);
                   },
               .round_ended =
                   [this](const rooms::RoundReport& report) { reports.push_back(report); }},
              std::make_shared<rooms::ActiveConfig>(settings, games)) {}

  std::string create_room(std::string_view game = "") {
    return lobby.create_room(game, false).value();
  }

  std::unique_ptr<Link> link_on(const std::shared_ptr<Wire>& wire) const {
    return std::make_unique<net::WebSocket>(
        std::make_unique<MemoryStream>(wire, MemoryStream::End::server),
        net::WebSocket::Role::server, lobby.active().settings.limits.message_bytes);
  }

  /// A client that has yet to say hello.
  Peer& connect(rooms::JoinRequest request) {
    const auto wire = std::make_shared<Wire>();
    lobby.join(std::move(request), link_on(wire));
    return peers.emplace_back(wire);
  }

  /// Connects, says hello and lets one tick pass.
  Peer& join(rooms::JoinRequest request) {
    Peer& peer = connect(std::move(request));
    peer.say_hello();
    tick();
    return peer;
  }

  /// As today's page would, from a browser of their own.
  Peer& join_as(const std::string& name, const std::string& room) {
    return join({.room = room,
                 .name = name,
                 .browser = fmt::format("{:.<32}", name),
                 .dialect = newest_dialect});
  }

  /// False if it is still not so after ten minutes.
  bool tick_until(const std::function<bool()>& is_so) {
    for (int left = lobby.active().ticks_in(600); left > 0 && !is_so(); --left) tick();
    return is_so();
  }

  void tick(int count = 1) {
    for (; count > 0; --count) {
      for (rooms::Shard& shard : lobby.shards()) {
        shard.run_tasks();
        shard.tick();
      }
      for (Peer& peer : peers) {
        if (!peer.reading) continue;
        peer.receive([&](const protocol::ServerPacket& packet) { peer.note(packet); });
      }
    }
  }

  /// Holds the same keys for some ticks.
  void hold(Peer& peer, int ticks, double move_x, double move_z, std::uint8_t buttons = 0) {
    for (; ticks > 0; --ticks) {
      peer.press(move_x, move_z, buttons);
      tick();
    }
  }

  /// Walks to the yard's rope and unties it.
  void win(Peer& peer) {
    hold(peer, 15, 1, 0);
    for (int left = 60; left > 0 && peer.view().room.phase != protocol::Phase::results; --left)
      hold(peer, 1, 0, 0, protocol::button::interact);
  }

  /// The server's own view of a room, if it exists.
  std::optional<rooms::RoomView> truth(std::string_view code) {
    for (rooms::Shard& shard : lobby.shards()) {
      if (const rooms::Room* room = shard.find_room(code)) return room->view(true);
    }
    return std::nullopt;
  }

 private:
  Random random_;

 public:
  monitoring::Metrics metrics;
  std::function<std::unique_ptr<rounds::RoundObserver>()> observe;
  /// Each with the call that says how its saving went, for a test that turns `saves_at_once` off.
  std::vector<std::pair<storage::RoundResult, rooms::OnSaved>> results;
  std::vector<storage::RoundResult> renamed_results;
  std::vector<rooms::RoundReport> reports;
  std::vector<std::uint64_t> seeds;  ///< Of each round that began.
  bool saves_at_once = true;
  rooms::Lobby lobby;
  std::list<Peer> peers;
};

}  // namespace tiptoe::test
