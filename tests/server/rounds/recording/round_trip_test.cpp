#include "config/game/load_game.hpp"
#include "server/rounds/recording/checksum.hpp"
#include "server/rounds/recording/events.hpp"
#include "server/rounds/recording/opening.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/verify.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "tests/kit/replay_kit.hpp"

namespace tiptoe::replay {
namespace {

using scenario::Playback;
using scenario::Script;

/// Adds joins, leaves, rejoins, exact moves and changes to the set-up to the usual wandering.
Script unruly_round(Script script, std::uint64_t seed) {
  Random random(seed);
  RoundSetup& setup = script.setup;
  setup = {random.next(), random.below(2) == 0 ? 20 : 60, 1 + random.below(10)};
  if (random.below(3) == 0) setup.player_starts = {Vec3(random.within({1, 8}), 0, 12.1)};
  if (random.below(3) == 0) setup.guards = {{.yaw_deg = random.within({-180, 180})}};
  test::Wanderers wanderers(seed, 1 + random.below(setup.seats), setup.seats);
  while (script.ticks < 150) {
    std::vector<SeatInput> inputs = wanderers.next();
    SeatInput& chosen = inputs[random.below(setup.seats)];
    const int mischief = random.below(40);
    if (mischief == 0 && &chosen != inputs.data()) chosen = {};
    if (mischief == 1) chosen = SeatInput::joining();
    if (mischief == 2) chosen = SeatInput::playing({random.within({-2, 2}), 1e-7});
    script.add_tick(inputs);
  }
  return script;
}

bool same_state(const RoundState& one, const RoundState& other) {
  const auto same_player = [](const PlayerState& left, const PlayerState& right) {
    return left.present == right.present && left.body.position == right.body.position &&
           left.meter == right.meter && left.camera.position == right.camera.position;
  };
  const auto same_guard = [](const GuardState& left, const GuardState& right) {
    return left.position == right.position && left.yaw_deg == right.yaw_deg &&
           left.state == right.state;
  };
  return std::ranges::equal(one.players, other.players, same_player) &&
         std::ranges::equal(one.guards, other.guards, same_guard) &&
         state_checksum(one) == state_checksum(other);
}

testing::AssertionResult play_alike(const Script& original, const Script& copy) {
  Playback one(original);
  Playback other(copy);
  while (one.advance()) {
    if (!other.advance() || !same_state(one.state(), other.state())) {
      return testing::AssertionFailure() << "tick " << one.state().tick << " differs";
    }
  }
  if (other.advance()) return testing::AssertionFailure() << "the copy goes on";
  return testing::AssertionSuccess();
}

std::vector<Script> yard_of_each_type() {
  std::vector<Script> yards;
  for (const GameType& type : game_types()) yards.push_back(yard_script(std::string(type.name)));
  return yards;
}

TEST(RoundTrip, AThousandRandomRoundsReplayToTheSameStateOnEveryTick) {
  const std::vector<Script> yards = yard_of_each_type();
  int ticks = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Script script = unruly_round(yards[seed % yards.size()], seed);
    const Recording recording = sure(parse_recording(recording_of(script)));
    ASSERT_TRUE(play_alike(script, sure(script_of(recording)))) << "seed " << seed;
    if (seed % 10 == 0) {
      ASSERT_FALSE(sure(verify(recording))) << "seed " << seed;
    }
    ticks += recording.ticks;
  }
  EXPECT_GT(ticks, 100'000);
}

TEST(RoundTrip, AnExportedScenarioPlaysTheSameRoundAndMeetsItsExpectations) {
  const std::vector<Script> yards = yard_of_each_type();
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Script script = unruly_round(yards[seed % yards.size()], seed);
    const Script restored = sure(script_of(sure(parse_recording(recording_of(script)))));
    const auto exported = sure(scenario::parse_scenario(scenario::scenario_text(restored)));
    ASSERT_TRUE(play_alike(script, exported.script)) << "seed " << seed;
    ASSERT_THAT(scenario::run_scenario(exported).failures, testing::IsEmpty()) << "seed " << seed;
  }
}

TEST(RoundTrip, KeepsAThrowAndStatesTheOldestProtocolThatHoldsTheGame) {
  const Script script =
      sure(scenario::load_scenario("tests/scenarios/azrael_acorn_and_cage.json")).script;
  const Recording recording = sure(parse_recording(recording_of(script)));
  EXPECT_EQ(recording.header.protocol, 2);
  EXPECT_EQ(sure(events_of(recording)).at(0).cause, "acorn");
  const Script restored = sure(script_of(recording));
  EXPECT_TRUE(play_alike(script, restored));
  EXPECT_TRUE(
      play_alike(script, sure(scenario::parse_scenario(scenario::scenario_text(restored))).script));
  EXPECT_EQ(sure(parse_recording(recording_of(yard_script("vault")))).header.protocol, 1);
}

TEST(RoundTrip, KeepsWhoSought) {
  for (const char* game : {"be_the_cat", "hide_and_seek"}) {
    const Script script = wandered({sure(config::load_game(game)), {.lead_seat = 2}}, 4, 100);
    const Recording recording = sure(parse_recording(recording_of(script)));
    EXPECT_FALSE(sure(verify(recording))) << game;
    EXPECT_EQ(sure(script_of(recording)).setup.lead_seat, 2) << game;
  }
}

TEST(RoundTrip, KeepsAddedGuardsAndUnloadedChunks) {
  const Script script = wandered(yard_script("azrael_sneak", R"(, "unloaded_chunks": [[1, 0]],
      "guards": [{"state": "awake"}, {"position": [14, 0, 14], "state": "waking"}])"),
                                 3, 200);
  const Script restored = sure(script_of(sure(parse_recording(recording_of(script)))));
  EXPECT_FALSE(restored.game.map->world.is_loaded({1, 0}));
  EXPECT_TRUE(play_alike(script, restored));
  EXPECT_TRUE(
      play_alike(script, sure(scenario::parse_scenario(scenario::scenario_text(restored))).script));
}

TEST(RoundTrip, ThreeMinutesOfFourPlayersTakeUnder200KbBesideTheMap) {
  const Script script = wandered({sure(config::load_game("azrael_sneak"))}, 4, 3 * 60 * 20);
  const std::string file = recording_of(script, {"Ann", "Bo", "Cy", "Di"});
  const Recording recording = sure(parse_recording(file));
  ASSERT_EQ(recording.ticks, 3600);
  EXPECT_FALSE(sure(verify(recording)));

  std::string map;
  PartPacker packer;
  append_map_parts(map, packer, *script.game.map);
  EXPECT_LT(file.size() - map.size(), 200'000U);
}

}  // namespace
}  // namespace tiptoe::replay
