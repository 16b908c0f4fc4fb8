#include "config/files/files.hpp"
#include "protocol/mirror.hpp"
#include "server/rounds/recording/catches.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/summary.hpp"
#include "server/rounds/recording/verify.hpp"
#include "tests/kit/replay_kit.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::replay {
namespace {

using testing::HasSubstr;

scenario::Script stare_script() {
  return sure(scenario::load_scenario("tests/scenarios/azrael_stare.json")).script;
}

std::string yard_recording() { return recording_of(wandered(yard_script("azrael_sneak"), 2, 250)); }

// Never write this file again: it stands for the recordings that people have kept.
TEST(Recording, FromVersion1StillOpensAndPlays) {
  const Recording recording =
      sure(load_recording("tests/server/rounds/recording/version_1.replay"));
  EXPECT_EQ(recording.header.game, "azrael_sneak");
  EXPECT_EQ(recording.ticks, 100);
  EXPECT_EQ(shortfall_of(recording), "");
  EXPECT_EQ(sure(script_of(recording)).ticks, 100);
  EXPECT_THAT(summary_text(recording, sure(events_of(recording))),
              HasSubstr("tick 60: caught, player 0"));

  protocol::Mirror mirror;
  ASSERT_TRUE(mirror.apply(recording.start));
  ASSERT_TRUE(mirror.apply(recording.chunks));
  for (const TickBlock& block : recording.blocks) ASSERT_TRUE(mirror.apply(block.packets));
  EXPECT_EQ(mirror.chunks, 64U);
  EXPECT_EQ(mirror.updates, 100U);
  EXPECT_EQ(protocol::position_of(mirror.actors.players.at(0)), Vec3(0.5, 0, -60.5));
}

TEST(Recording, VerifyNamesTheFirstTickThatDiffers) {
  Recording recording = sure(parse_recording(recording_of(stare_script())));
  EXPECT_FALSE(sure(verify(recording)));

  Recording retuned = recording;
  const std::string_view setting = "\"fill_seconds\": 3";
  retuned.header_json.replace(retuned.header_json.find(setting), setting.size(),
                              "\"fill_seconds\": 1");
  const std::optional<Divergence> divergence = sure(verify(retuned));
  ASSERT_TRUE(divergence);
  EXPECT_EQ(divergence->tick, 1);
  EXPECT_THAT(divergence->differences,
              testing::ElementsAre("players[0] meter: recorded 0.017, now 0.050"));

  recording.blocks[0].checksums[41 * TickBlock::checksum_bytes] ^= 1;
  EXPECT_EQ(sure(verify(recording)).value().tick, 42);
}

TEST(Recording, CutShortAnywherePlaysUpToItsLastWholePart) {
  const std::string file = yard_recording();
  int most_ticks = 0;
  for (std::size_t size = 0; size < file.size(); size += file.size() - size > 64 ? 37 : 1) {
    const Result<Recording> recording = parse_recording(file.substr(0, size));
    if (!recording) {
      ASSERT_EQ(most_ticks, 0) << size;
      continue;
    }
    ASSERT_THAT(shortfall_of(*recording), HasSubstr("cut short"));
    ASSERT_GE(recording->ticks, most_ticks);
    if (recording->ticks > most_ticks) {
      ASSERT_FALSE(sure(verify(*recording)));
    }
    most_ticks = recording->ticks;
  }
  EXPECT_EQ(most_ticks, 250);
}

TEST(Recording, ThatEndsInZerosWasCutShortAndNotDamaged) {
  std::string file = yard_recording();
  file.replace(file.size() - 100, 100, 100, '\0');
  const Recording recording = sure(parse_recording(file));
  EXPECT_EQ(recording.damage, "");
  EXPECT_GT(recording.ticks, 0);
}

TEST(Recording, NoChangedByteGoesUnnoticed) {
  const std::string file = yard_recording();
  for (std::size_t at = 0; at < file.size(); at += at < 64 ? 1 : 13) {
    std::string changed = file;
    changed[at] ^= 0x10;
    const Result<Recording> recording = parse_recording(changed);
    ASSERT_TRUE(!recording || !recording->damage.empty()) << at;
  }
}

TEST(Recording, FromANewerVersionIsRefusedUntouched) {
  std::string file = yard_recording();
  file[8] = format_version + 1;
  const test::TempFolder folder;
  const auto path = folder.write("new.replay", file);
  EXPECT_THAT(load_recording(path).error().message,
              testing::AllOf(HasSubstr("new.replay: "), HasSubstr("newer Tiptoe")));
  EXPECT_EQ(sure(config::read_file(path, file.size())), file);
}

TEST(Recording, OtherFilesAreRefusedByCause) {
  EXPECT_EQ(parse_recording("").error().message, "it is empty");
  EXPECT_EQ(parse_recording("{\"game\": \"vault\"}").error().message,
            "it is not a Tiptoe recording");
  EXPECT_THAT(parse_recording(preamble()).error().message, HasSubstr("cut short"));
}

TEST(Recording, SkipsAPartOfAnUnknownKind) {
  std::string file = preamble();
  PartPacker().append(file, static_cast<PartKind>('?'), "later");
  file += yard_recording().substr(preamble_bytes);
  EXPECT_EQ(shortfall_of(sure(parse_recording(file))), "");
}

TEST(Recording, WithMalformedInputsIsRefused) {
  Recording recording = sure(parse_recording(yard_recording()));
  recording.blocks[0].inputs[1] = 3 * 4;  // Three steps in one tick.
  EXPECT_EQ(script_of(recording).error().message, "the inputs of tick 1 are malformed");
}

TEST(Recording, GivesTheCatchesOnOneMap) {
  const test::TempFolder folder;
  const scenario::Script script = stare_script();
  folder.write("a/one.replay", recording_of(script));
  folder.write("b/other.replay", yard_recording());
  folder.write("b/broken.replay", "rubbish");
  const RecordedCatches catches = sure(read_catches(folder.path(), script.game.map_hash));
  EXPECT_EQ(catches.rounds, 1);
  EXPECT_EQ(catches.other_rounds, 2);
  EXPECT_EQ(catches.places, std::vector<Vec3>(1, {-20.5, 0, 0.5}));
}

}  // namespace
}  // namespace tiptoe::replay
