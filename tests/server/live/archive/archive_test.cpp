#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <future>

#include "config/files/files.hpp"
#include "server/live/archive/replay_id.hpp"
#include "server/live/archive/routes.hpp"
#include "server/live/storage/notebook.hpp"
#include "server/live/storage/unix_time.hpp"
#include "server/rounds/packets/round_encoder.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/summary.hpp"
#include "server/rounds/recording/verify.hpp"
#include "tests/kit/replay_kit.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::replay {
namespace {

namespace fs = std::filesystem;
using Status = Download::Status;
using testing::HasSubstr;

struct ArchiveTest : testing::Test {
  void open() {
    archive.reset();
    archive.emplace(options, metrics);
  }

  std::unique_ptr<rounds::RoundObserver> play() {
    auto recorder = archive->record(std::make_shared<config::Game>(script.game), script.setup);
    play_into(*recorder);
    return recorder;
  }

  void play_into(rounds::RoundObserver& recorder) const {
    recorder.name_seat(0, "Zoë");
    rounds::RoundEncoder encoder;
    for (scenario::Playback playback(script); playback.advance();) {
      encoder.advance(playback.state());
      recorder.record_tick(playback.inputs(), playback.state(), encoder);
    }
  }

  std::string finish_round() { return play()->replay_id(); }

  /// Records a whole round, and dates its file a second after the one before.
  std::string store_round() {
    std::string id = finish_round();
    fetch(id);
    fs::last_write_time(file_of(id), dated += std::chrono::seconds(1));
    return id;
  }

  Download fetch(const std::string& id) {
    const auto answer = std::make_shared<std::promise<Download>>();
    archive->download(id, [answer](Download download) { answer->set_value(std::move(download)); });
    return answer->get_future().get();
  }

  net::Response get(const std::string& path) {
    net::Router router;
    mount(router, *archive);
    const auto answer = std::make_shared<std::promise<net::Response>>();
    router.dispatch({"GET", path},
                    [answer](net::Response got) { answer->set_value(std::move(got)); });
    return answer->get_future().get();
  }

  fs::path map_folder() const { return options.folder / (script.game.map_hash + "-2"); }
  fs::path file_of(const std::string& id) const { return map_folder() / (id + ".replay"); }

  test::TempFolder folder;
  scenario::Script script = wandered(yard_script("azrael_sneak"), 2, 250);
  fs::file_time_type dated = fs::file_time_type::clock::now() - std::chrono::hours(1);
  monitoring::Metrics metrics;
  ArchiveOptions options{folder.path() / "replays", "N"};
  std::optional<Archive> archive;
};

struct ErasingArchive : ArchiveTest {
  ErasingArchive() {
    options.erasures = [this] { return notes.erasures(); };
    open();
  }
  ~ErasingArchive() override { archive.reset(); }

  EraseProgress await_erasures() {
    const auto answer = std::make_shared<std::promise<EraseProgress>>();
    archive->await_erasures([answer](const EraseProgress& got) { answer->set_value(got); });
    return answer->get_future().get();
  }
  std::string name_in_file(const std::string& id) const {
    return names_at(sure(load_recording(file_of(id))), 1).at(0);
  }

  storage::Notebook notes;
};

TEST_F(ErasingArchive, AFileLosesTheNameAndKeepsItsDateAndStillVerifies) {
  const std::string id = store_round();
  notes.erase_name("ZOË", storage::now_unix_ms());
  EXPECT_EQ(await_erasures().changed, 1);
  EXPECT_EQ(name_in_file(id), "Anonymous");
  EXPECT_EQ(fs::last_write_time(file_of(id)), dated);
  EXPECT_FALSE(sure(verify(sure(parse_recording(fetch(id).bytes)))));
}

TEST_F(ErasingArchive, ARoundUnderWayIsCoveredAndOneThatBeganLaterIsNot) {
  notes.erase_name("Zoë", storage::now_unix_ms() - 1000);
  EXPECT_EQ(name_in_file(store_round()), "Zoë");

  auto recorder = archive->record(std::make_shared<config::Game>(script.game), script.setup);
  const std::string id = recorder->replay_id();
  notes.erase_name("Zoë", storage::now_unix_ms());
  await_erasures();
  play_into(*recorder);
  recorder.reset();
  fetch(id);
  EXPECT_EQ(name_in_file(id), "Anonymous");
}

TEST_F(ErasingArchive, AFileThatIsCopiedBackIsNotGivenOutWithTheNameAndAHalfPartIsCutOff) {
  const std::string id = store_round();
  const fs::path backup = folder.path() / "backup";
  fs::copy(file_of(id), backup);
  std::ofstream(file_of(id), std::ios::app) << "T half";
  notes.erase_name("Zoë", storage::now_unix_ms());
  await_erasures();
  EXPECT_FALSE(sure(config::read_file(file_of(id), max_recording_bytes)).ends_with("half"));

  fs::rename(backup, file_of(id));
  EXPECT_EQ(names_at(sure(parse_recording(fetch(id).bytes)), 1).at(0), "Anonymous");
  fs::remove(options.folder / "erased");
  open();
  EXPECT_EQ(await_erasures().changed, 1);
}

TEST_F(ArchiveTest, AnOldRecordingExpiresThoughItIsRankedAndItsBoardIsTold) {
  std::vector<std::string> unlinked;
  options.is_ranked = [](const std::string&) { return true; };
  options.on_not_saved = [&](const std::string& id) { unlinked.push_back(id); };
  open();
  const std::string old = store_round();
  const std::string fresh = finish_round();
  archive->set_max_age(std::chrono::minutes(30));
  EXPECT_EQ(fetch(old).status, Status::expired);
  EXPECT_EQ(fetch(fresh).status, Status::found);
  archive.reset();
  EXPECT_THAT(unlinked, testing::ElementsAre(old));
}

TEST_F(ArchiveTest, StoresAMapOnceAndGivesSelfContainedDownloadsAfterARestart) {
  open();
  const std::string first = store_round();
  const std::string second = store_round();
  EXPECT_NE(first, second);
  EXPECT_TRUE(first.starts_with("N"));
  EXPECT_EQ(std::distance(fs::directory_iterator(map_folder()), {}), 3);
  EXPECT_EQ(sure(load_recording(file_of(first), StoredMap::skip)).map_json, "");
  EXPECT_FALSE(sure(verify(sure(load_recording(file_of(first))))));

  open();
  const net::Response response = get("/api/replays/" + second);
  ASSERT_EQ(response.status, 200);
  const Recording recording = sure(parse_recording(response.body));
  EXPECT_EQ(recording.header.id, second);
  EXPECT_EQ(recording.ticks, 250);
  EXPECT_EQ(names_at(recording, 1)[0], "Zoë");
  EXPECT_FALSE(sure(verify(recording)));
}

TEST_F(ArchiveTest, TheOldestUnrankedRoundsExpireAndTheirLinksSaySo) {
  open();
  std::vector<std::string> ids(6);
  for (std::string& id : ids) id = store_round();
  options.is_ranked = [ranked = ids[0]](const std::string& id) { return id == ranked; };
  options.budget_bytes = fs::file_size(file_of(ids[0])) * 9 / 2;
  open();

  EXPECT_EQ(fetch(ids[0]).status, Status::found);
  EXPECT_EQ(fetch(ids[5]).status, Status::found);
  const net::Response response = get("/api/replays/" + ids[1]);
  EXPECT_EQ(response.status, 410);
  EXPECT_THAT(response.body, HasSubstr("expired"));
  std::uint64_t bytes = 0;
  for (const auto& file : fs::directory_iterator(map_folder())) bytes += file.file_size();
  EXPECT_LE(bytes, options.budget_bytes);
  EXPECT_EQ(metrics.replay_bytes.value(), static_cast<std::int64_t>(bytes));
}

TEST_F(ArchiveTest, AMapGoesWithItsLastRound) {
  open();
  const std::string id = store_round();
  archive->set_budget(0);
  EXPECT_EQ(fetch(id).status, Status::expired);
  EXPECT_FALSE(fs::exists(map_folder()));
}

TEST_F(ArchiveTest, ARoundDatedByAClockThatRanAheadStillExpires) {
  open();
  dated += std::chrono::years(1);
  const std::string id = store_round();
  archive->set_budget(0);
  EXPECT_EQ(fetch(id).status, Status::expired);
}

TEST_F(ArchiveTest, RunningFreshAndNewerRecordingsOutliveTheBudget) {
  open();
  const std::string newer = store_round();
  std::fstream(file_of(newer)).seekp(8).put(format_version + 1);
  fs::last_write_time(file_of(newer), dated);
  const auto running = play();
  fetch(running->replay_id());
  fs::last_write_time(file_of(running->replay_id()), dated);
  const std::string fresh = finish_round();

  archive->set_budget(0);
  for (const std::string& id : {newer, running->replay_id(), fresh}) {
    EXPECT_EQ(fetch(id).status, Status::found);
  }
}

TEST_F(ArchiveTest, ARoundUnderWayIsOnTheDiskUpToItsLastBlock) {
  open();
  const auto running = play();
  const Recording recording = sure(parse_recording(fetch(running->replay_id()).bytes));
  EXPECT_GE(recording.ticks, 150);
  EXPECT_FALSE(recording.ending);
  EXPECT_FALSE(sure(verify(recording)));
}

TEST_F(ArchiveTest, AMistypedOrForeignIdIsUnknown) {
  open();
  const std::string id = store_round();
  std::string mistyped = id;
  mistyped[5] = mistyped[5] == 'a' ? 'b' : 'a';
  for (const std::string& wrong :
       {mistyped, id.substr(0, id.size() - 1), new_replay_id("Q"), "../" + id, std::string()}) {
    EXPECT_EQ(get("/api/replays/" + wrong).status, 404) << wrong;
  }
}

TEST_F(ArchiveTest, AnUnwritableFolderIsReportedAndLaterRoundsAreSaved) {
  folder.write("replays", "a file where the folder should be");
  open();
  EXPECT_EQ(fetch(finish_round()).status, Status::not_saved);
  EXPECT_THAT(archive->problem().value_or(""), HasSubstr("cannot be written"));
  EXPECT_EQ(metrics.storage_errors.value("replays"), 1U);

  fs::remove(options.folder);
  EXPECT_EQ(fetch(finish_round()).status, Status::found);
  EXPECT_FALSE(archive->problem());
}

TEST_F(ArchiveTest, ADiskThatFillsInMidRoundIsReportedAndKeepsWhatFitted) {
  open();
  const std::uint64_t whole_bytes = fs::file_size(file_of(store_round()));
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight{whole_bytes - 200, usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
  const Download download = fetch(finish_round());
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  EXPECT_TRUE(archive->problem());
  const Recording recording = sure(parse_recording(download.bytes));
  EXPECT_GT(recording.ticks, 0);
  EXPECT_THAT(shortfall_of(recording), HasSubstr("cut short"));
  EXPECT_FALSE(sure(verify(recording)));
}

TEST_F(ArchiveTest, ARoundThatAFullDiskRefusesIsToldOfAndLeavesNoFile) {
  const auto lost = std::make_shared<std::vector<std::string>>();
  options.on_not_saved = [lost](const std::string& id) { lost->push_back(id); };
  open();
  store_round();
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight{10, usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
  const std::string id = finish_round();
  const Download download = fetch(id);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  EXPECT_EQ(download.status, Status::not_saved);
  EXPECT_THAT(*lost, testing::ElementsAre(id));
  EXPECT_FALSE(fs::exists(file_of(id)));
}

TEST_F(ArchiveTest, AStalledWriterStopsNoTickAndHoldsNoMoreThanItsBounds) {
  options.queue_bytes = 1000;
  open();
  const auto stalled = std::make_shared<std::promise<void>>();
  std::promise<void> released;
  const std::string other = new_replay_id("N");
  archive->download(other, [stalled, release = released.get_future().share()](const Download&) {
    stalled->set_value();
    release.wait();
  });
  stalled->get_future().wait();

  const std::string id = finish_round();
  EXPECT_EQ(archive->record(std::make_shared<config::Game>(script.game), script.setup), nullptr);
  const auto busy = std::make_shared<std::atomic<int>>();
  for (int count = 0; count < 40; ++count) {
    archive->download(other, [busy](const Download& got) { *busy += got.status == Status::busy; });
  }
  EXPECT_EQ(*busy, 8);
  released.set_value();

  open();
  EXPECT_GT(metrics.storage_errors.value("replays"), 0U);
  const Recording recording = sure(parse_recording(fetch(id).bytes));
  EXPECT_THAT(shortfall_of(recording), HasSubstr("cut short"));
  EXPECT_FALSE(sure(verify(recording)));
}

}  // namespace
}  // namespace tiptoe::replay
