#include <gmock/gmock.h>

#include "server/live/events/ledger.hpp"
#include "server/live/events/standings_text.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::events {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class EventLedger : public testing::Test {
 protected:
  void SetUp() override { ledger.write(event); }

  void finish(const std::string& name, double seconds, bool won = true, int score = -1) {
    ledger.add_round({.room = "room of " + name,
                      .event = event.code,
                      .won = won,
                      .seconds = seconds,
                      .ranks_by_score = score >= 0,
                      .score = score,
                      .names = {name},
                      .winners = std::vector(won ? 1 : 0, name)});
  }
  std::vector<std::string> lines() const {
    std::vector<std::string> lines;
    for (const Team& team : ledger.standings(event))
      lines.push_back(std::to_string(team.rank) + " " + team.names().at(0));
    return lines;
  }

  storage::Notebook notes;
  Ledger ledger{notes};
  Event event{.code = "A234567", .phase = Phase::running, .opened_unix_ms = storage::now_unix_ms()};
};

TEST_F(EventLedger, RanksEachTeamsBestWinAndLetsEqualsShareAPlace) {
  for (const double seconds : {50, 30, 40}) finish("Ann", seconds);
  finish("Ann", 1, false);
  finish("Bo", 30);
  finish("Cy", 2, false);
  finish("Di", 2, false);
  finish("Di", 35);
  ledger.write_presence(event.code, "other", {{"Ed"}, true, 2, 3}, event.opened_unix_ms);
  EXPECT_THAT(lines(), ElementsAre("1 Ann", "1 Bo", "3 Di", "0 Ed", "0 Cy"));
  EXPECT_THAT(standings_csv(ledger.standings(event)),
              testing::StartsWith("\xef\xbb\xbfrank,team,name,won,seconds,score,catches,rounds\r\n"
                                  "1,1,\"Ann\",yes,30.00,,0,4\r\n"));
  EXPECT_THAT(standings_csv(ledger.standings(event)), HasSubstr("\r\n,5,\"Cy\",no,,,,1\r\n"));
}

TEST_F(EventLedger, RanksByScoreWhereTheGameDoes) {
  finish("Ann", 10, true, 5);
  finish("Bo", 90, true, 8);
  finish("Cy", 80, true, 8);
  EXPECT_THAT(lines(), ElementsAre("1 Cy", "2 Bo", "3 Ann"));
}

TEST_F(EventLedger, CountsNothingOnceTheEventIsOver) {
  finish("Ann", 30);
  event.phase = Phase::over;
  ledger.write(event);
  finish("Bo", 10);
  EXPECT_THAT(lines(), ElementsAre("1 Ann"));
}

TEST_F(EventLedger, LosesAnErasedNameForGood) {
  finish("Wilhelmina", 30);
  notes.erase_name("WILHELMINA", storage::now_unix_ms());
  finish("Wilhelmina", 40);
  ledger.write_presence(event.code, "other", {{"wilhelmina"}}, event.opened_unix_ms);
  EXPECT_THAT(lines(), ElementsAre("1 Anonymous", "0 Anonymous"));
}

TEST_F(EventLedger, KeepsNoNameOfAnEventThatIsTooOld) {
  finish("Ann", 30);
  ledger.drop_older(event.opened_unix_ms);
  EXPECT_TRUE(ledger.find(event.code));
  ledger.drop_older(event.opened_unix_ms + 1);
  EXPECT_FALSE(ledger.find(event.code));
  EXPECT_THAT(notes.list("event_best").at(0).names, testing::IsEmpty());
}

TEST_F(EventLedger, ReadsFormat1AndPassesOverOthers) {
  notes.write({"event", "B",
               R"({"title":"Night","game":"vault","game_title":"Vault","seed":7,"seats":4,)"
               R"("phase":2,"format":1})"});
  notes.write({"event_best",
               "B/R",
               R"({"rounds":2,"won":true,"time_ms":1500,"catches":1,"replay_id":"","winners":[1],)"
               R"("score":9,"format":1})",
               {"Ann", "Bo"}});
  notes.write({"event_room", "B/S", R"({"playing":true,"done":1,"of":3,"format":1})", {"Cy"}});
  notes.write({"event_best", "B/T", R"({"format":2})", {"Di"}});
  notes.write({"event_best", "B/U", R"({"format":1,"won":"yes"})", {"Di"}});
  Event read = ledger.find("B").value();
  EXPECT_EQ(std::tuple(read.title, read.seed, read.phase), std::tuple("Night", 7U, Phase::over));
  read.phase = Phase::running;
  const std::string csv = standings_csv(ledger.standings(read));
  EXPECT_THAT(csv,
              HasSubstr("1,1,\"Ann\",no,1.50,9,1,2\r\n1,1,\"Bo\",yes,1.50,9,1,2\r\n,2,\"Cy\""));
  EXPECT_THAT(csv, Not(HasSubstr("Di")));
}

TEST(EventCsv, KeepsNamesAsText) {
  for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "007", "1/2", "1e5",
                                 "TRUE", "May 2", "(5)", "$5", "€5", "#N/A", "'x"}) {
    EXPECT_EQ(text_cell(name), "\"'" + name + '"');
  }
  for (const std::string name : {"Zoë", "Élise", "山田", "May", "Player 2", "a,b", "a;b"})
    EXPECT_EQ(text_cell(name), '"' + name + '"');
  EXPECT_EQ(text_cell(R"(a",=1)"), R"("a"",=1")");
  EXPECT_EQ(text_cell("a;=1+1"), R"("a;'=1+1")");
}

}  // namespace
}  // namespace tiptoe::events
