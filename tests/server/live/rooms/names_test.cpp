#include <gmock/gmock.h>

#include "server/base/text.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

TEST(Names, KeepAccentsAndLoseWhatCannotBeSeen) {
  EXPECT_EQ(clean_text("  Zoë \t Ångström\n", 20), "Zoë Ångström");
  EXPECT_EQ(clean_text("a\xe2\x80\xae"
                       "b\x01\xff\xc0\x80\xed\xa0\x80"
                       "c\xe2\x80\xac\xe2\x82",
                       20),
            "abc");
  EXPECT_EQ(clean_text("<b>猫</b>", 20), "<b>猫</b>");
  EXPECT_EQ(clean_text("ééééé", 3), "ééé");
  EXPECT_EQ(clean_text("e\u0301\u0301\u0301\u0301\u0301", 20), "e\u0301\u0301\u0301");
}

TEST(Names, ABlankOneIsReplacedAndARenameReachesEverybody) {
  SimulatedServer server;
  const std::string code = server.create_room();
  Peer& ann = server.join({.room = code, .name = " \u200b "});
  const Peer& bo = server.join({code});
  EXPECT_EQ(bo.view().room.members[0].name, "Player 1");
  ann.send(protocol::Rename{std::string(100, 'a')});
  server.tick();
  EXPECT_EQ(bo.view().room.members[0].name, std::string(20, 'a'));
}

TEST(Names, OfSeveralInOneTickOnlyTheLastCounts) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  server.win(ann);
  for (const auto* name : {"A", "An", "Ann", "Anne"}) ann.send(protocol::Rename{name});
  server.tick();
  ASSERT_EQ(server.renamed_results.size(), 1);
  EXPECT_THAT(server.renamed_results[0].names, testing::ElementsAre("Anne"));
}

TEST(Names, OfBlankLookingCharactersAreEmpty) {
  for (const auto* blank : {"\u2800", "\u180e\u180e", "\u3164", "\u00a0\u2003", "\ufeff\u2060"}) {
    EXPECT_EQ(clean_text(blank, 20), "") << blank;
  }
}

TEST(Names, InOneRoomDifferToTheEye) {
  SimulatedServer server;
  const std::string code = server.create_room();
  const std::string longest(20, 'z');
  for (const std::string name : {"Zoë", "ZOE\u0308", "Ｚｏë", longest.c_str(), longest.c_str()}) {
    server.join({.room = code, .name = name});
  }
  Peer& last = server.join({code});
  last.send(protocol::Rename{"zoë"});
  server.tick();
  std::vector<std::string> names;
  for (const auto& member : last.view().room.members) names.push_back(member.name);
  EXPECT_THAT(names, testing::ElementsAre("Zoë", "ZOE\u0308 2", "Ｚｏë 3", longest,
                                          std::string(18, 'z') + " 2", "zoë 4"));
}

TEST(Names, OneThatIsGivenOnTheResultsReachesThemAndTheBoardThreeTimesAtMost) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  server.win(ann);
  for (const auto* name : {"A", "An", "Ann", "Anne"}) {
    ann.send(protocol::Rename{name});
    server.tick();
  }
  ASSERT_EQ(server.renamed_results.size(), 3);
  storage::RoundResult expected = server.results.at(0).first;
  EXPECT_NE(expected.id, "");
  expected.names = {"Ann"};
  EXPECT_EQ(server.renamed_results.back(), expected);
  EXPECT_EQ(ann.view().results->players.at(0).name, "Ann");
  EXPECT_EQ(ann.view().results->rank, 1);
}

}  // namespace
}  // namespace tiptoe::test
