#include "config/game/load_game.hpp"
#include "server/rounds/seat_bots/walker.hpp"
#include "server/rounds/solver/contest.hpp"
#include "tests/server/rounds/script/round_with_roles.hpp"

namespace tiptoe::test {
namespace {

constexpr const char* short_hide_and_seek =
    R"({"extends": "hide_and_seek", "round": {"limit_seconds": 30},
        "rules": {"head_start": 2, "decoys": 0, "squeak_seconds": 5}})";
constexpr int head_start_ticks = 40;
constexpr Vec3 by_the_porch{8.5, 0, -12.5};
constexpr Vec3 by_the_barn{-4.5, 0, 15.5};
constexpr Vec3 by_the_patch{23.5, 0, 17.5};

TEST(HideAndSeek, TheSeekerIsHeldAndToldNothingInTheHeadStart) {
  const auto bytes_with = [](Vec3 hider) {
    RoundWithRoles round(short_hide_and_seek, {std::nullopt, hider});
    round.inputs[0] = SeatInput::playing({.move_z = 1});
    round.play(head_start_ticks - 7);
    round.point(0, raised(hider, 0.5));
    EXPECT_EQ(round.feet(0), round.rules().map().markers.at("porch"));
    EXPECT_EQ(round.state().role_of(1), crowd_role);
    return round.lead_bytes;
  };
  EXPECT_EQ(bytes_with(by_the_porch), bytes_with(by_the_barn));
}

TEST(HideAndSeek, TheSeekersBytesAreTheSameForTwoHidingPlaces) {
  const auto bytes_with = [](Vec3 hider) {
    RoundWithRoles round(R"("hide_and_seek")", {std::nullopt, hider});
    round.play(300);
    round.press(0, {.move_z = 1}, 50);
    round.press(0, {.move_x = 1}, 300);
    return round.lead_bytes;
  };
  EXPECT_EQ(bytes_with(by_the_barn), bytes_with(by_the_patch));
  EXPECT_NE(bytes_with(by_the_barn), bytes_with({12.5, 0, -8.5}));
}

TEST(HideAndSeek, ScattersDecoys) {
  RoundWithRoles round(R"("hide_and_seek")", {std::nullopt, by_the_barn});
  round.play(1);
  EXPECT_EQ(round.state().block_changes.size(), 45);
  EXPECT_THAT(round.lead_view().state.block_changes, testing::IsEmpty());
}

TEST(HideAndSeek, TheFoundSeekAndTheLastFindWins) {
  const Vec3 further{8.5, 0, -8.5};
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, by_the_porch, further});
  round.play(head_start_ticks + 280);
  round.point(0, raised(by_the_porch, 0.5));
  EXPECT_EQ(round.state().role_of(1), lead_role);
  EXPECT_EQ(round.world().block_at(block_containing(by_the_porch)), air_block);
  round.point(1, raised(further, 0.5));
  EXPECT_EQ(round.state().winner, 0);
  EXPECT_EQ(round.state().standings[0].score, 100);
  EXPECT_EQ(round.state().standings[1].score, 43);
  EXPECT_EQ(round.state().standings[2].score, 40);
}

TEST(HideAndSeek, FindingAllWhoStayedGivesFullMarks) {
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, by_the_porch, by_the_barn});
  round.play(head_start_ticks);
  round.inputs[2] = {};
  round.point(0, raised(by_the_porch, 0.5));
  EXPECT_EQ(round.state().winner, 0);
  EXPECT_EQ(round.state().standings[0].score, 100);
}

TEST(HideAndSeek, AWrongGuessDazesAndOneAtTheGroundIsFree) {
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, by_the_porch, by_the_barn});
  round.play(head_start_ticks);
  round.point(0, {8.5, -0.5, -14.5});
  EXPECT_EQ(round.state().standings[0].speed, 1);
  round.point(0, {3.5, 0.5, -13.5});
  EXPECT_EQ(round.state().standings[0].speed, 0.3);
  round.point(0, raised(by_the_porch, 0.5));
  EXPECT_EQ(round.state().role_of(1), crowd_role);
  round.play(80);
  round.point(0, raised(by_the_porch, 0.5));
  EXPECT_EQ(round.state().role_of(1), lead_role);
}

TEST(HideAndSeek, HidersSqueakLateAndWinAtTheEnd) {
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, by_the_barn});
  while (round.lead_view().state.events.empty()) round.play(1);
  EXPECT_EQ(round.state().tick, 25 * 20);
  const Event squeak = round.lead_view().state.events[0];
  EXPECT_EQ(squeak.player, nobody);
  EXPECT_THAT(flat_distance(squeak.position, by_the_barn),
              testing::AllOf(testing::Gt(0), testing::Lt(5)));
  round.play(100);
  EXPECT_TRUE(round.state().standings[1].won);
  EXPECT_FALSE(round.state().standings[0].won);
  EXPECT_EQ(round.state().standings[1].score, 100);
}

TEST(HideAndSeek, AHiderChangesBlockAndALatecomerSeeks) {
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, by_the_barn}, 1);
  round.play(head_start_ticks);
  const BlockId first = round.world().block_at(block_containing(by_the_barn));
  round.inputs[2] = SeatInput::joining();
  round.press(1, {.interact = true}, 1);
  EXPECT_THAT(round.world().block_at(block_containing(by_the_barn)),
              testing::AllOf(testing::Ne(first), testing::Ne(air_block)));
  EXPECT_EQ(round.state().role_of(2), lead_role);
}

TEST(HideAndSeek, WhoeverLeavesTheVillageIsPutBack) {
  RoundWithRoles round(short_hide_and_seek, {std::nullopt, Vec3{31.5, 3, 12.5}});
  round.inputs[1] = SeatInput::playing({.move_x = 1});
  round.play(4);
  EXPECT_LT(round.feet(1).x, 10);
}

TEST(HideAndSeek, EveryPlaceThatAHiderCouldStandIsInASeekersReach) {
  const config::Game game = replay::sure(config::load_game("hide_and_seek"));
  const Map& map = game.rules->map();
  const Role& seeker = game.rules->stage().roles[lead_role];
  const auto graph = bots::walkable_places(map, seeker.player);
  const BlockBox village = map.regions.at("village");
  for (int place = 0; place < graph->size(); ++place)
    ASSERT_TRUE(village.contains(block_containing(graph->position(place))));
  village.for_each([&](BlockPos at) {
    if (map.world.solid_height(at) > 0 || map.world.solid_height(at - BlockPos{0, 1, 0}) == 0)
      return;
    const Vec3 middle = Vec3(at) + 0.5;
    const auto near = graph->lattice_place_near({middle.x, 0, middle.z});
    EXPECT_TRUE(near && distance_between(graph->position(*near), middle) < seeker.aim_range)
        << at.x << " " << at.y << " " << at.z;
  });
}

TEST(HideAndSeekBots, EachSideWinsSomeRounds) {
  const config::Game game = replay::sure(config::load_game("hide_and_seek"));
  const solver::Contest contest =
      solver::hold_contest(*game.rules, bots::seat_bots(*game.rules), 4, 8);
  EXPECT_EQ(contest.fault, "");
  EXPECT_GT(contest.sides[crowd_role].wins, 0);
  EXPECT_GT(contest.sides[lead_role].wins, 0);
}

TEST(HideAndSeekBots, FindWhoeverSitsAtTheSpawn) {
  const config::Game game = replay::sure(config::load_game("hide_and_seek"));
  const bots::LazyPlay sitter = bots::lazy_plays(*game.rules).at(0);
  EXPECT_EQ(solver::try_lazy_play(*game.rules, sitter, 2, 4).wins, 0);
}

TEST(HideAndSeekBots, TakeOverInMidRound) {
  RoundWithRoles round(R"("hide_and_seek")", {std::nullopt, by_the_barn, by_the_patch});
  round.inputs[2] = SeatInput::playing({.jump = true});
  round.play(400);
  const bots::SeatBotMaker make = bots::seat_bots(round.rules());
  const std::array bots{make(0, {}), make(1, {}), make(2, {})};
  bool has_hidden = false;
  for (int tick = 0; tick < 200; ++tick) {
    for (int seat = 0; seat < 3; ++seat)
      round.inputs[seat] = bots[seat]->act(round.view(round.state().role_of(seat)));
    round.play(1);
    has_hidden |= round.state().standings[2].settled;
  }
  EXPECT_GT(flat_distance(round.feet(0), by_the_porch), 5);
  EXPECT_EQ(round.feet(1), by_the_barn);
  EXPECT_TRUE(has_hidden);
}

}  // namespace
}  // namespace tiptoe::test
