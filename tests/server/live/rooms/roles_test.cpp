#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

config::ServerSettings with_a_short_countdown() {
  config::ServerSettings settings;
  settings.rooms.countdown_seconds = 0.5;
  settings.rooms.rematch_seconds = 1;
  return settings;
}

/// Four people and a watcher, as their round begins. Ann came first, so she seeks.
struct Table {
  explicit Table(const std::shared_ptr<const config::Game>& game)
      : server({game}, with_a_short_countdown()) {
    server.tick_until([&] { return ann.phase() == protocol::Phase::playing; });
  }

  RoundState truth() { return server.truth(code)->state; }
  std::vector<std::uint32_t> bots() const { return bo.last<protocol::RoomOrder>().bots; }

  SimulatedServer server;
  std::string code = server.create_room();
  Peer& ann = server.join_as("Ann", code);
  Peer& bo = server.join_as("Bo", code);
  Peer& cy = server.join_as("Cy", code);
  Peer& di = server.join_as("Di", code);
  Peer& watcher = server.join({.room = code, .spectate = true, .dialect = newest_dialect});
};

class Roles : public testing::TestWithParam<std::string> {
 protected:
  static std::shared_ptr<const config::Game> lasting(int seconds) {
    return game_from("game", fmt::format(R"({{"extends": "{}", "round": {{"limit_seconds": {}}}}})",
                                         GetParam(), seconds));
  }
};

struct Overheard {
  std::string by_seeker;
  std::string by_watcher;
  std::string by_friend;
  Vec3 place;
};

// Bo calls and marks his place all along his way. He crouches, since a cat may hear a creak.
Overheard while_bo_goes(const std::shared_ptr<const config::Game>& game, double move_x) {
  Table table(game);
  table.ann.reading = table.watcher.reading = table.cy.reading = false;
  for (int tick = 0; tick < 50; ++tick) {
    if (tick % 10 == 0) {
      table.bo.send(protocol::Call{move_x > 0 ? protocol::CallKind::go : protocol::CallKind::wait});
      table.bo.send(protocol::MarkSpot{protocol::point_of(table.bo.position())});
    }
    table.server.hold(table.bo, 1, move_x, 0, protocol::button::crouch);
  }
  return {table.ann.wire->down.bytes, table.watcher.wire->down.bytes, table.cy.wire->down.bytes,
          table.bo.position()};
}

TEST_P(Roles, SendTheSeekerAndWatchersTheSameBytesWhereverAHiddenPlayerGoes) {
  const auto game = shipped_game(GetParam());
  const Overheard east = while_bo_goes(game, 1);
  const Overheard west = while_bo_goes(game, -1);
  ASSERT_GT(flat_distance(east.place, west.place), 4);
  ASSERT_THAT(east.by_seeker, Not(IsEmpty()));
  EXPECT_EQ(east.by_seeker, west.by_seeker);
  EXPECT_EQ(east.by_watcher, west.by_watcher);
  EXPECT_NE(east.by_friend, west.by_friend);
}

TEST_P(Roles, RotateThroughASetWhoseScoresAddUp) {
  Table table(lasting(20));
  std::vector<std::uint32_t> seekers;
  int bos_points = 0;
  for (int round = 1; round <= 4; ++round) {
    ASSERT_TRUE(
        table.server.tick_until([&] { return table.bo.phase() == protocol::Phase::playing; }));
    const auto set = table.bo.last<protocol::SetScores>();
    EXPECT_EQ(std::pair(set.round, set.rounds), std::pair(round, 4));
    seekers.push_back(set.lead);
    for (Peer* peer : {&table.ann, &table.bo, &table.cy, &table.di}) {
      EXPECT_EQ(table.truth().role_of(peer->view().sync.seat) == lead_role, peer->id() == set.lead);
      peer->press(1, 0);
    }
    ASSERT_TRUE(table.server.tick_until([&] { return table.bo.view().results.has_value(); }));
    bos_points += table.truth().standings[1].score;
  }
  EXPECT_THAT(seekers,
              testing::ElementsAre(table.ann.id(), table.bo.id(), table.cy.id(), table.di.id()));
  EXPECT_GT(bos_points, 0);
  EXPECT_EQ(table.bo.last<protocol::SetScores>().scores.at(1).points, bos_points);
  table.server.tick(100);
  EXPECT_EQ(table.bo.phase(), protocol::Phase::results);
}

TEST_P(Roles, HaveABotStandInForAnIdleSeekerUntilTheyMove) {
  Table table(lasting(300));
  table.server.tick(14 * 20);
  EXPECT_THAT(table.bots(), IsEmpty());
  ASSERT_TRUE(table.server.tick_until([&] { return !table.bots().empty(); }));
  ASSERT_EQ(table.bo.phase(), protocol::Phase::playing);
  EXPECT_THAT(table.bots(), testing::ElementsAre(table.ann.id()));
  table.server.hold(table.ann, 2, 1, 0);
  EXPECT_THAT(table.bots(), IsEmpty());
}

TEST_P(Roles, HaveABotReplaceASeekerWhoLeaves) {
  Table table(lasting(20));
  table.ann.send(protocol::Leave{});
  table.server.tick(2);
  ASSERT_EQ(table.bots().size(), 1);
  EXPECT_THAT(table.bots(), Not(Contains(table.ann.id())));
  EXPECT_EQ(table.truth().role_of(0), lead_role);
  table.server.tick_until([&] { return !table.server.reports.empty(); });
  EXPECT_FALSE(table.server.reports.at(0).ranked);
}

TEST_P(Roles, LetALonePersonTryBoth) {
  SimulatedServer server({lasting(20)});
  Peer& ann = server.join_as("Ann", server.create_room());
  const auto role = [&] { return ann.last<protocol::Standings>().standings.at(0).role; };
  EXPECT_EQ(role(), lead_role);
  server.hold(ann, 2, 1, 0);
  ASSERT_TRUE(server.tick_until([&] { return ann.view().sync.round == 2; }));
  EXPECT_NE(role(), lead_role);
}

TEST(FoundHider, IsNotTakenForAnIdleSeeker) {
  Table table(game_from("game", R"({"extends": "hide_and_seek", "rules": {"head_start": 1}})"));
  const auto is_seeker = [&](const Peer& peer) {
    return table.truth().role_of(peer.view().sync.seat) == lead_role;
  };
  // The bot that stands in for Ann soon finds somebody at the spawn.
  ASSERT_TRUE(table.server.tick_until(
      [&] { return is_seeker(table.bo) || is_seeker(table.cy) || is_seeker(table.di); }));
  table.server.tick(2);
  ASSERT_EQ(table.bo.phase(), protocol::Phase::playing);
  EXPECT_THAT(table.bots(), testing::ElementsAre(table.ann.id()));
}

INSTANTIATE_TEST_SUITE_P(Shipped, Roles, testing::Values("be_the_cat", "hide_and_seek"));

}  // namespace
}  // namespace tiptoe::test
