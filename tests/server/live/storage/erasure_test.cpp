#include <gmock/gmock.h>

#include "server/live/storage/database.hpp"
#include "server/live/storage/unix_time.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::storage {
namespace {

using testing::ElementsAre;

struct Erasing : testing::Test {
  std::vector<std::string> names_on_board() {
    std::vector<std::string> names;
    for (const RoundResult& time : times.best()) names.push_back(time.names.at(0));
    return names;
  }
  bool file_holds(std::string_view text) const {
    return bytes_of(database_file(folder.path())).find(text) != std::string::npos;
  }

  test::TempFolder folder;
  WaitingStore times{folder.path()};
};

TEST_F(Erasing, ANameGoesInAnyCaseOrWidthAndWithARoomsNumber) {
  int time_ms = 0;
  for (const char* name : {"Zoë", "ZOË", "ｚoe\u0308", "Zoë 2", "Zoëlle", "Zoë 47"})
    times.store->record(win(++time_ms, name), {});
  EXPECT_EQ(times.await<int>(&Store::remove_name, " zoë "), 4);
  EXPECT_THAT(names_on_board(),
              ElementsAre("Anonymous", "Anonymous", "Anonymous", "Anonymous", "Zoëlle", "Zoë 47"));
}

TEST_F(Erasing, ARoundUnderWayIsCoveredAndALaterNamesakeIsNot) {
  ASSERT_TRUE(times.await<int>(&Store::remove_name, "Fox"));
  RoundResult later = win(70'000, "Fox");
  later.finished_unix_ms = now_unix_ms() + 80'000;
  ASSERT_TRUE(times.record(win(60'000, "Fox")));
  ASSERT_TRUE(times.record(later));
  EXPECT_THAT(names_on_board(), ElementsAre("Anonymous", "Fox"));
}

TEST_F(Erasing, ATimeThatAFastClockDatedIsCoveredToo) {
  RoundResult early = win(1000, "Fox");
  early.finished_unix_ms = now_unix_ms() + 3'600'000;
  ASSERT_TRUE(times.record(early));
  EXPECT_EQ(times.await<int>(&Store::remove_name, "fox"), 1);
}

TEST_F(Erasing, NoPageOfTheFileKeepsItThoughRowsHaveMovedAbout) {
  for (int round = 0; round < 300; ++round) {
    const std::string name = round % 3 == 0 ? "Rudolph" : "Runner " + std::to_string(round);
    times.store->record(win(1000 - round, name, {"vault", std::to_string(round % 7), 1}), {});
  }
  times.store->notes().write({.kind = "round", .key = "1", .names = {"RUDOLPH", "Owl"}});
  ASSERT_TRUE(times.await<void>(&Store::save_notes));
  ASSERT_TRUE(file_holds("Rudolph") && file_holds("RUDOLPH"));

  EXPECT_EQ(times.await<int>(&Store::remove_name, "rudolph"), 7);
  for (const char* spelling : {"Rudolph", "RUDOLPH", "rudolph"}) EXPECT_FALSE(file_holds(spelling));
  EXPECT_THAT(times.store->notes().find("round", "1")->names, ElementsAre("Anonymous", "Owl"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Erasing, NotesAndErasuresOutlastARestart) {
  Notebook& notes = times.store->notes();
  notes.write({.kind = "b", .key = "kept", .text = "\"text\"", .names = {"Owl", "Ha\"re"}});
  notes.write({.kind = "b", .key = "nameless"});
  notes.write({.kind = "a", .key = "dropped"});
  ASSERT_TRUE(times.await<int>(&Store::remove_name, "Fox"));
  notes.trim("a", 0);
  const std::vector<Note> written = notes.list("b");

  times.store.reset();
  const WaitingStore reopened(folder.path());
  EXPECT_EQ(reopened.store->notes().list("b"), written);
  EXPECT_THAT(reopened.store->notes().list("a"), ElementsAre());
  EXPECT_TRUE(reopened.store->notes().erasures()->cover("FOX", 0));
}

TEST_F(Erasing, OldTimesExpireAndAPartysNextBestTakesThePlace) {
  RoundResult old = win(1000, "Fox");
  old.finished_unix_ms = now_unix_ms() - 7'200'000;
  ASSERT_TRUE(times.record(win(2000, "Owl")));
  ASSERT_TRUE(times.record(win(3000, "Fox")));
  ASSERT_EQ(times.record(old)->rank, 1);

  times.store->set_max_age(std::chrono::hours(1));
  times.store.reset();  // Its last pass does the chores.
  WaitingStore reopened(folder.path());
  EXPECT_THAT(reopened.best(), ElementsAre(testing::Field(&RoundResult::time_ms, 2000),
                                           testing::Field(&RoundResult::time_ms, 3000)));
  EXPECT_EQ(reopened.totals().at(0).wins, 3);
}

TEST(Notebooks, TheLaterNoteStandsWhicheverComesFirstAndAnExpiredOneIsNotTaken) {
  Notebook notes;
  notes.merge({.kind = "k", .key = "a", .text = "later", .revision = 2});
  notes.merge({.kind = "k", .key = "a", .text = "earlier", .revision = 1});
  notes.merge({.kind = "k", .key = "b", .expires_unix_ms = 1, .revision = 1});
  EXPECT_THAT(notes.list("k"), ElementsAre(testing::Field(&Note::text, "later")));

  const std::int64_t from_a_fast_clock = (now_unix_ms() + 60'000) * 1000;
  notes.merge({.kind = "k", .key = "a", .revision = from_a_fast_clock});
  EXPECT_GT(notes.write({.kind = "k", .key = "a"}), from_a_fast_clock);
}

TEST(Notebooks, ACopyIsToldJustWhatDiffers) {
  Notebook notes;
  for (const char* key : {"b", "c", "e"}) notes.merge({.kind = "k", .key = key, .revision = 2});
  Notebook::Revisions copy{{{"k", "a"}, 1}, {{"k", "b"}, 2}, {{"k", "c"}, 1}, {{"z", "z"}, 1}};
  const Notebook::Changes changes = notes.changes_for(copy);
  EXPECT_THAT(changes.newer,
              ElementsAre(testing::Field(&Note::key, "c"), testing::Field(&Note::key, "e")));
  EXPECT_EQ(changes.gone, (Notebook::Revisions{{{"k", "a"}, 1}, {{"z", "z"}, 1}}));
  changes.apply_to(copy);
  EXPECT_TRUE(notes.changes_for(copy).empty());
}

}  // namespace
}  // namespace tiptoe::storage
