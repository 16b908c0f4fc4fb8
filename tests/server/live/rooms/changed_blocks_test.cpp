#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

/// Plates lie all round the spawn, and each holds a door of its own, across the corners of chunks.
std::shared_ptr<const config::Game> yard_of_doors() {
  std::vector<std::string> doors;
  std::vector<std::string> plates;
  for (int index = 0; index < 16; ++index) {
    doors.push_back(
        fmt::format(R"({{"name": "d{}", "from": [{}, -1, 15], "to": [{}, 1, 16], "seconds": {}}})",
                    index, 2 * index - 17, 2 * index - 16, index % 3 * 0.4));
    plates.push_back(fmt::format(R"({{"position": [{}.5, 0, -{}.5], "opens": "d{}"}})", index % 4,
                                 19 + index / 4, index));
  }
  std::string file =
      yard_file(R"("guard": {"asleep_seconds": [500, 500]}, "round": {"limit_seconds": 3},)");
  file.insert(file.find(R"("spawn")"), fmt::format(R"("doors": [{}], "plates": [{}],)",
                                                   fmt::join(doors, ","), fmt::join(plates, ",")));
  return game_from("yard", file);
}

/// What a client has at a place, by the protocol's rules alone.
BlockId block_of(const Peer& peer, BlockPos at) {
  for (auto packet = peer.packets.rbegin(); !std::holds_alternative<protocol::Resync>(*packet);
       ++packet) {
    const auto* news = std::get_if<protocol::BlockChanges>(&*packet);
    if (news == nullptr) continue;
    const auto change = std::ranges::find(news->changes, at, &protocol::ChangedBlock::position);
    if (change != news->changes.end()) return change->block;
  }
  for (const protocol::Chunk& chunk : peer.chunks) {
    for (const protocol::SectionRuns& section : chunk.sections) {
      if (BlockPos(chunk.x, section.y, chunk.z) != at >> 4) continue;
      std::int64_t index = Section::index_of(at);
      for (const protocol::BlockRun& run : section.runs) {
        index -= run.length;
        if (index < 0) return run.block;
      }
    }
  }
  return air_block;
}

TEST(ChangedBlocks, EveryClientHasTheServersThroughJoinsReconnectsAndRematches) {
  const auto game = yard_of_doors();
  int open_doors_compared = 0;
  std::size_t rounds = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Random random(seed);
    SimulatedServer server({game});
    const std::string code = server.create_room();
    for (int step = 0; step < 60; ++step) {
      if (step == 0 || random.below(12) == 0)
        server.join({.room = code,
                     .spectate = step > 0 && random.below(3) == 0,
                     .dialect = newest_dialect});
      for (Peer& peer : server.peers) {
        if (random.below(25) == 0 && peer.view().welcome) {
          peer.wire->cut();
          server.join(
              {.room = code, .token = peer.view().welcome->token, .dialect = newest_dialect});
        }
        peer.send(protocol::Rematch{});
        for (int press = 0; press < 3; ++press)
          peer.press(random.within({-0.5, 1}), random.within({-1, 1}), 0);
      }
      server.tick(3);
      server.peers.remove_if([](const Peer& peer) { return peer.ended(); });

      const RoundState truth = server.truth(code)->state;
      for (const Peer& peer : server.peers) {
        for (int door = 0; door < 16; ++door) {
          const bool open = truth.devices[door].active;
          open_doors_compared += open ? 1 : 0;
          game->map->devices[door].box.for_each([&](BlockPos at) {
            ASSERT_EQ(block_of(peer, at), open ? air_block : game->map->world.block_at(at)) << seed;
          });
        }
      }
    }
    rounds += server.seeds.size();
  }
  EXPECT_GT(open_doors_compared, 1000);
  EXPECT_GT(rounds, 16);
}

}  // namespace
}  // namespace tiptoe::test
