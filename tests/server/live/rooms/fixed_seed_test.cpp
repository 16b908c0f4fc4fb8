#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(FixedSeed, HoldsForARestartAndARematch) {
  config::Game game = *game_from("yard", yard_file());
  game.seed = 77;
  SimulatedServer server({std::make_shared<const config::Game>(game)});
  Peer& ann = server.join({.room = server.create_room()});
  server.tick(20);
  ann.send(protocol::Restart{});
  server.tick(5);
  server.win(ann);
  ann.send(protocol::Rematch{});
  server.tick(5);
  EXPECT_THAT(server.seeds, testing::ElementsAre(77, 77, 77));
}

}  // namespace
}  // namespace tiptoe::test
