#include <gmock/gmock.h>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

using testing::ElementsAre;

const std::string anns_browser(32, 'a');
const std::string bos_browser(32, 'b');
constexpr int ten_seconds = 200;

/// Ann is in a round of the yard.
class PartyOfAnn : public testing::Test {
 protected:
  Peer& join(const std::string& name, const std::string& browser = "") {
    return server.join({.room = code, .name = name, .browser = browser});
  }

  /// The names on the board once Ann has won, which the card and the party's size must agree with.
  std::vector<std::string> winners() {
    server.win(ann);
    const storage::RoundResult& saved = server.results.at(0).first;
    const protocol::Results card = ann.view().results.value();
    EXPECT_TRUE(saved.won);
    EXPECT_EQ(saved.board.party_size, saved.names.size());
    EXPECT_EQ(card.party_size, saved.names.size());
    std::vector<std::string> on_card;
    on_card.reserve(card.players.size());
    for (const auto& player : card.players) on_card.push_back(player.name);
    EXPECT_EQ(on_card, saved.names);
    return saved.names;
  }

  SimulatedServer server;
  std::string code = server.create_room();
  Peer& ann = join("Ann", anns_browser);
};

TEST_F(PartyOfAnn, ALateJoinerWhoDoesNothingIsNotCounted) {
  server.tick(ten_seconds);
  join("Bo");
  EXPECT_THAT(winners(), ElementsAre("Ann"));
}

TEST_F(PartyOfAnn, ALateJoinerWhoWorksOnTheRopeIsCounted) {
  Peer& bo = join("Bo");
  server.hold(bo, 15, 1, 0);
  server.hold(bo, 2, 0, 0, protocol::button::interact);
  server.hold(bo, 1, 0, 0);
  EXPECT_THAT(winners(), ElementsAre("Ann", "Bo"));
}

TEST_F(PartyOfAnn, WhoeverPlayedForTenSecondsIsNamedAfterLeaving) {
  Peer& bo = join("Bo");
  server.tick(ten_seconds);
  bo.send(protocol::Leave{});
  server.tick();
  join("Cy").send(protocol::Leave{});
  EXPECT_THAT(winners(), ElementsAre("Ann", "Bo"));
  EXPECT_EQ(ann.view().results->players.at(1).seat, nobody);
}

TEST_F(PartyOfAnn, AHeldSeatIsNoPlaying) {
  join("Bo").wire->cut();
  server.tick(2 * ten_seconds);
  EXPECT_THAT(winners(), ElementsAre("Ann"));
}

TEST_F(PartyOfAnn, ABrowserThatOpensTheLinkAgainGetsItsHeldSeatInAFullRoom) {
  const Peer& bo = join("Bo", bos_browser);
  server.tick(ten_seconds);
  for (int seat = 2; seat < 8; ++seat) join("");
  bo.wire->cut();
  server.tick();
  EXPECT_EQ(join("Cy", std::string(32, 'c')).farewell(), "room_full");
  EXPECT_EQ(join("Bodil", bos_browser).view().sync.seat, 1);
  EXPECT_THAT(winners(), ElementsAre("Ann", "Bodil"));
}

TEST_F(PartyOfAnn, AShortSecretGetsNobodysSeat) {
  join("Bo", "b").wire->cut();
  server.tick();
  EXPECT_EQ(join("Cy", "b").view().sync.seat, 2);
}

TEST_F(PartyOfAnn, OneWhoLeavesAndComesBackIsOnePerson) {
  for (int visit = 0; visit < 2; ++visit) {
    Peer& bo = join("Bo", bos_browser);
    server.tick(ten_seconds);
    bo.send(protocol::Leave{});
    server.tick();
  }
  EXPECT_THAT(winners(), ElementsAre("Ann", "Bo"));
}

TEST_F(PartyOfAnn, TwoOpenTabsAreTwoPlayers) {
  join("Ann", anns_browser);
  server.tick(ten_seconds);
  EXPECT_THAT(winners(), ElementsAre("Ann", "Ann 2"));
}

TEST_F(PartyOfAnn, AStreamOfPassersByPushesOutNobodyWhoCounts) {
  Peer& bo = join("Bo");
  server.tick(ten_seconds);
  bo.send(protocol::Leave{});
  for (int visitor = 0; visitor < 100; ++visitor) join("").send(protocol::Leave{});
  EXPECT_THAT(winners(), ElementsAre("Ann", "Bo"));
}

/// Bo has been caught for good, and Ann and Cy play on.
class CaughtForGood : public testing::Test {
 protected:
  CaughtForGood() { walk_into_the_guard(bo); }

  void walk_into_the_guard(Peer& peer) {
    const int seat = peer.view().sync.seat;
    for (int left = 100; left > 0 && !server.truth(code)->state.players[seat].out; --left) {
      server.hold(peer, 1, 0, 1);
    }
    ASSERT_TRUE(server.truth(code)->state.players[seat].out);
  }

  SimulatedServer server{{game_from("vault", R"({"type": "vault", "map": {
    "bounds": {"min": [-64, -1, -64], "max": [63, 30, 63]},
    "fills": [{"from": [-64, -1, -64], "to": [63, -1, 63], "block": "stone"}],
    "spawn": [0, 0, -20], "objectives": [[50, 0, -20]], "guards": [{"position": [0, 0, 0]}]}})")}};
  std::string code = server.create_room();
  Peer& ann = server.join({code});
  Peer& bo = server.join({.room = code, .browser = bos_browser});
  Peer& cy = server.join({code});
};

TEST_F(CaughtForGood, LeavingAndComingBackGivesNoFreshBodyUntilTheNextRound) {
  bo.send(protocol::Leave{});
  server.tick();
  EXPECT_EQ(server.join({.room = code, .token = bo.view().welcome->token}).view().sync.seat,
            nobody);
  Peer& back = server.join({.room = code, .browser = bos_browser});
  back.send(protocol::Spectate{false});
  server.tick();
  EXPECT_EQ(back.view().sync.seat, nobody);

  server.hold(ann, 40, 1, 0);
  ASSERT_TRUE(back.view().results);
  back.send(protocol::Rematch{});
  server.tick();
  EXPECT_EQ(back.view().sync.seat, 1);
}

TEST_F(CaughtForGood, TheViewShowsTheCatchAndThenMovesToSomebodyInPlay) {
  EXPECT_EQ(bo.view().sync.focus, 1);
  bo.send(protocol::Follow{2});
  walk_into_the_guard(cy);
  EXPECT_EQ(bo.view().sync.focus, 2);
  server.tick(41);
  EXPECT_EQ(bo.view().sync.focus, 0);
  EXPECT_EQ(cy.view().sync.focus, 0);
}

}  // namespace
}  // namespace tiptoe::test
