#include <gmock/gmock.h>

#include <set>

#include "config/server/server_file.hpp"
#include "tests/kit/simulated_server.hpp"

// A whole server under seeded mishaps. TIPTOE_SEEDS=10000 runs more than the quick set, and
// TIPTOE_FIRST_SEED says where to begin.
namespace tiptoe::test {
namespace {

using SimulatedGames = SimulatedServer::Games;

// A yard whose floor is a block of its own. Types that it leaves unused change no hash.
std::string tiled_yard(std::string_view settings, const std::string& unused_types) {
  std::string file = yard_file(settings);
  const std::string_view floor = R"("stone"}])";
  return file.replace(file.find(floor), floor.size(),
                      R"("tile"}], "palette": {)" + unused_types + R"("tile": {}})");
}

const SimulatedGames& simulated_games(bool edited) {
  static const auto vault =
      game_from("vault", R"({"type": "vault", "round": {"limit_seconds": 4}})");
  static const SimulatedGames before{
      game_from("yard", tiled_yard(R"("round": {"limit_seconds": 5}, "sight": {"close_range": 21},
        "guard": {"waking_seconds": 0.2}, "meter": {"fill_seconds": 0.5},)",
                                   "")),
      vault};
  static const SimulatedGames after{
      game_from("yard", tiled_yard(R"("round": {"limit_seconds": 2},)", R"("a_spare": {},)"))};
  return edited ? after : before;
}

// Scripts, roles and bots. The first is the default.
const SimulatedGames& party_games() {
  static const SimulatedGames games = [] {
    SimulatedGames shortened;
    for (const char* name : {"be_the_cat", "hide_and_seek", "tag", "crumble", "parkour"}) {
      const char* own =
          name == std::string_view("hide_and_seek") ? R"("rules": {"head_start": 1},)" : "";
      shortened.push_back(game_from(
          name,
          fmt::format(R"({{{} "extends": "{}", "round": {{"limit_seconds": 5}}}})", own, name)));
    }
    return shortened;
  }();
  return games;
}

config::ServerSettings hurried_settings() {
  config::ServerSettings settings;
  settings.threads = 2;
  settings.rooms = {.max_players = 3,
                    .max_spectators = 2,
                    .countdown_seconds = 0.3,
                    .rematch_seconds = 0.5,
                    .first_player_seconds = 2,
                    .invite_seconds = 2,
                    .held_seat_seconds = 2,
                    .results_seconds = 4};
  settings.limits.handshake_seconds = 1;
  settings.limits.silence_seconds = 3;
  return settings;
}

bool is_watching(const protocol::MemberInfo& member) {
  return member.seat == nobody && member.connected;
}

// What was still on its way is lost too, or a trickle of it would keep the session alive.
void sever(const Peer& peer) {
  peer.wire->up.bytes.clear();
  peer.wire->cut();
}

class Mayhem {
 public:
  explicit Mayhem(std::uint64_t seed)
      : random_(seed), is_party_(seed % 4 == 0), server_(games(false), hurried_settings(), seed) {
    server_.saves_at_once = false;
  }

  /// The first thing that went wrong, or empty. `sabotage` runs before each tick.
  std::string run(const std::function<void(SimulatedServer&)>& sabotage = {}) {
    for (int step = 0; step < 300 && problem_.empty(); ++step) {
      disturb_server();
      for (Peer& peer : server_.peers) disturb(peer);
      if (sabotage) sabotage(server_);
      tick_and_check();
      server_.peers.remove_if([](const Peer& peer) { return peer.ended(); });
    }
    wind_down();
    return problem_;
  }

  int views_compared = 0;

 private:
  bool one_in(int count) { return random_.below(count) == 0; }
  void require(bool holds, const char* what) {
    if (!holds && problem_.empty()) problem_ = what;
  }

  const SimulatedGames& games(bool edited) const {
    return is_party_ ? party_games() : simulated_games(edited);
  }
  std::string any_game() {
    const SimulatedGames& all = games(false);
    return all[random_.below(static_cast<int>(all.size()))]->name;
  }

  void connect(rooms::JoinRequest request) {
    if (!one_in(is_party_ ? 20 : 2)) request.dialect = newest_dialect;
    Peer& peer = server_.connect(std::move(request));
    peer.keeps_packets = false;
    if (!one_in(20)) peer.say_hello();
  }

  void disturb_server() {
    if (codes_.empty() || one_in(40)) {
      if (const auto code = server_.lobby.create_room(one_in(2) ? any_game() : "", one_in(2)))
        codes_.push_back(*code);
    }
    if (codes_.empty()) return;
    const std::string& code =
        codes_[codes_.size() - 1 -
               random_.below(std::min<int>(3, static_cast<int>(codes_.size())))];
    if (one_in(6))
      connect({.room = code,
               .spectate = one_in(4),
               .browser = std::string(32, static_cast<char>('a' + random_.below(4)))});
    if (one_in(30)) connect({server_.lobby.find_match("").value_or(code)});
    if (one_in(80))
      server_.lobby.set_active_config(
          std::make_shared<rooms::ActiveConfig>(hurried_settings(), games(one_in(2))));
    if (one_in(60)) {
      server_.lobby.with_room(code, [id = random_.below(5)](rooms::Room* room) {
        if (room != nullptr && !room->kick(id) && id == 0) room->close(rooms::reason::room_closed);
      });
    }
    if (one_in(10)) {
      for (const auto& [result, saved] : std::exchange(server_.results, {}))
        saved(one_in(4) ? std::nullopt : std::optional(1));
    }
  }

  void disturb(Peer& peer) {
    for (int count = random_.below(3); count > 0; --count) {
      peer.press(random_.within({-1, 1}), random_.within({-1, 1}), random_.below(16));
    }
    const auto& welcome = peer.view().welcome;
    switch (random_.below(500)) {
      case 0:
        return peer.send(protocol::Leave{});
      case 1:
        return peer.send_bytes(std::to_string(random_.next()));
      case 2:
        sever(peer);
        [[fallthrough]];
      case 3:
        if (welcome) connect({.room = welcome->room, .token = welcome->token});
        return;
      case 4:
        return sever(peer);
      default:
        break;
    }
    if (one_in(10)) peer.send(protocol::Rematch{});
    if (one_in(60)) peer.send(protocol::Spectate{one_in(2)});
    if (one_in(60)) peer.send(protocol::Choosing{one_in(2)});
    if (one_in(40)) peer.send(protocol::Follow{random_.below(5) - 1});
    if (one_in(60)) peer.send(protocol::ChooseGame{any_game()});
    if (one_in(60)) peer.send(protocol::Rename{std::to_string(random_.below(99))});
    if (one_in(20)) peer.send(protocol::Rest{});
    if (one_in(20)) peer.send(protocol::Throw{{random_.below(999), 0, random_.below(999)}});
    if (one_in(40)) peer.send(protocol::Call{});
    if (one_in(20)) peer.send(protocol::Ready{!one_in(4)});
    if (one_in(200)) peer.send(protocol::KeepOrder{one_in(4), one_in(4)});
    if (one_in(200))
      peer.send(protocol::RemoveMember{static_cast<std::uint32_t>(random_.below(5))});
    if (one_in(200)) peer.send(protocol::Restart{});
    if (one_in(50)) peer.wire->up.max_read_bytes = one_in(2) ? random_.below(30) : SIZE_MAX;
    if (one_in(50)) peer.wire->down.capacity_bytes = one_in(3) ? random_.below(40) : 1 << 16;
    if (one_in(peer.reading ? 150 : 20)) peer.reading = !peer.reading;
  }

  void tick_and_check() {
    // Only a client whose way down is clear can be expected to know this very tick.
    std::vector<std::pair<const Peer*, std::size_t>> clear;
    for (const Peer& peer : server_.peers) {
      if (peer.reading && peer.wire->down.capacity_bytes >= 1 << 16 &&
          peer.wire->down.bytes.empty()) {
        clear.emplace_back(&peer, peer.view().updates);
      }
    }
    server_.tick();
    check_seats();
    for (const Peer& peer : server_.peers)
      require(peer.problem().empty(), "a client could not read a message");
    for (const auto& [peer, updates] : clear) {
      require(peer->view().updates <= updates + 2, "a backlog of ticks was queued for a client");
      if (!peer->ended() && peer->view().updates > updates && peer->wire->down.bytes.empty())
        check_view(*peer);
    }
  }

  void check_seats() {
    std::int64_t connected_players = 0;
    for (const std::string& code : codes_) {
      const auto truth = server_.truth(code);
      const auto listing = server_.lobby.find_room(code);
      require(truth.has_value() == listing.has_value(), "the directory and the rooms disagree");
      if (!truth || !listing) continue;
      std::set<int> seats;
      int people = 0;
      for (const protocol::MemberInfo& member : truth->room.members) {
        if (member.seat == nobody) continue;
        require(member.seat < 3 && seats.insert(member.seat).second, "two players have one seat");
        if (member.id >= rooms::first_bot_id) continue;
        ++people;
        connected_players += member.connected ? 1 : 0;
      }
      require(std::ranges::count_if(truth->room.members, is_watching) <= 2, "too many spectators");
      require(people == listing->players, "the directory miscounts a room's players");
      if (truth->room.phase != protocol::Phase::playing) continue;
      require(
          std::ssize(seats) == std::ranges::count_if(truth->state.players, &PlayerState::present),
          "the round's bodies are not the room's players");
    }
    require(connected_players == server_.metrics.players.value(), "the players gauge is wrong");
  }

  // One chunk a time, since every tick is checked.
  void check_blocks(const Peer& peer, const World& world) {
    if (peer.chunks.empty()) return;
    const protocol::Chunk& held = peer.chunks[random_.below(static_cast<int>(peer.chunks.size()))];
    const auto& types = peer.view().game->map.blocks;
    for (const protocol::SectionRuns& section : held.sections) {
      int index = 0;
      for (const protocol::BlockRun& run : section.runs) {
        const BlockPos at = 16 * BlockPos(held.x, section.y, held.z) +
                            BlockPos(index & 15, index >> 8, index >> 4 & 15);
        require(run.block < types.size() && types[run.block].name == world.type_at(at).name,
                "a client has the wrong blocks");
        index += static_cast<int>(run.length);
      }
    }
  }

  static bool knows_all_of(const rooms::RoomView& truth, int seat) {
    return truth.game->rules->stage().roles.empty() ||
           truth.room.phase == protocol::Phase::results ||
           (seat != nobody && truth.state.players[seat].present &&
            truth.state.role_of(seat) != lead_role);
  }

  void check_view(const Peer& peer) {
    const protocol::Mirror& view = peer.view();
    const auto truth = server_.truth(view.welcome->room);
    if (!truth) return;
    rounds::RoundEncoder expected;
    expected.advance(truth->state);
    const protocol::Actors& actors = expected.actors();
    // The seekers' view is a part of the truth, which the tests of each game hold it to.
    const bool knows_all = knows_all_of(*truth, view.sync.seat);
    require((!knows_all || view.actors.players == actors.players) &&
                view.actors.guards == actors.guards &&
                (!knows_all || view.actors.progress == actors.progress),
            "a client's actors differ from the server's");
    const int focus = view.sync.focus;
    require(focus == nobody || !truth->state.players[focus].present ||
                view.actors.cameras[focus] == actors.cameras[focus],
            "a client's camera differs from the server's");
    require(view.game->map.hash == truth->game->map_hash, "a client has the wrong map");
    check_blocks(peer, truth->game->map->world);
    const bool over = truth->room.phase == protocol::Phase::results;
    require(view.results ? over : !over || !server_.results.empty(),
            "a client's results are out of step");
    protocol::RoomState room = view.room;
    room.next_game = truth->room.next_game;  // A reload may withdraw it between two rosters.
    require(protocol::encode(room) == protocol::encode(truth->room),
            "a client's roster differs from the server's");
    ++views_compared;
  }

  // Half the runs end in a shutdown, and the others with everybody vanishing.
  void wind_down() {
    const bool draining = one_in(2);
    if (draining) {
      server_.lobby.drain();
    } else {
      for (const Peer& peer : server_.peers) sever(peer);
    }
    for (int tick = 0; tick < 250; ++tick) tick_and_check();
    require(!draining || server_.lobby.drained(), "the drain did not end");
    const monitoring::Metrics& metrics = server_.metrics;
    require(metrics.rooms.value() == 0 && metrics.spectators.value() == 0,
            "a room or a spectator is left");
    require(metrics.room_faults.value() == 0, "a room threw");
    for (const Peer& peer : server_.peers)
      require(peer.wire.use_count() == 2, "a connection is left");
  }

  Random random_;
  bool is_party_;
  SimulatedServer server_;
  std::vector<std::string> codes_;
  std::string problem_;
};

int number_from_environment(const std::string& name, int otherwise) {
  const auto text = config::process_environment(name);
  return text ? std::stoi(*text) : otherwise;
}

TEST(WholeServer, SurvivesSeededMishaps) {
  const int first = number_from_environment("TIPTOE_FIRST_SEED", 1);
  const int seeds = number_from_environment("TIPTOE_SEEDS", 20);
  int views_compared = 0;
  for (int seed = first; seed < first + seeds; ++seed) {
    Mayhem mayhem(seed);
    ASSERT_EQ(mayhem.run(), "") << "TIPTOE_FIRST_SEED=" << seed;
    views_compared += mayhem.views_compared;
  }
  EXPECT_GT(views_compared, 100 * seeds);
}

TEST(WholeServer, NoticesAFaultPutInOnPurpose) {
  const auto lose_an_update = [](SimulatedServer& server) {
    if (server.peers.empty()) return;
    Peer& victim = server.peers.front();
    if (victim.view().tick.tick < 3 || !victim.wire->down.bytes.empty() ||
        victim.wire->down.capacity_bytes < 1 << 16)
      return;
    victim.reading = false;
    server.tick();
    victim.wire->down.bytes.clear();
    victim.reading = true;
  };
  EXPECT_THAT(Mayhem(1).run(lose_an_update), testing::HasSubstr("from the server's"));
}

}  // namespace
}  // namespace tiptoe::test
