#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

constexpr int cat_seat = 0;
constexpr int sneaker_seat = 1;
constexpr Vec3 cat_post{0.5, 0, 0.5};

Vec3 on_bearing(double yaw_deg, double distance = 20) {
  return cat_post + distance * direction_of(yaw_deg);
}

Input heading(double yaw_deg) { return {direction_of(yaw_deg).x, direction_of(yaw_deg).z}; }

/// The cat starts awake and looks along +z, with a cone of 80 degrees. He turns 2 degrees a tick.
struct CatRound : Playtest {
  explicit CatRound(Vec3 sneaker) : Playtest("be_the_cat", 40) {
    map.objectives = {{on_bearing(180)}, {on_bearing(90)}, {on_bearing(-90)}, {on_bearing(0)}};
    setup.guards = {{.state = "awake"}};
    set("guard.turn_speed", 40.0);
    set("guard.haste_per_friend", 0.25);
    set("guard.awake_seconds", 18.0);
    set("guard.asleep_seconds", 6.0);
    set("meter.fill_seconds", 1.5);
    set("sight.full_angle_deg", 80.0);
    set("objective.hold_seconds", 3.0);
    set("objective.open", std::int64_t{4});
    add_player(cat_post);
    add_player(sneaker);
  }

  const RoundState& cat_view() const { return view(lead_role); }
  bool cat_knows_sneaker() const { return cat_view().players[sneaker_seat].present; }
  int run_until_known() {
    return run_until([&] { return cat_knows_sneaker(); }, 200);
  }
  int run_until_seen() {
    return run_until([&] { return player(sneaker_seat).sight.seen(); }, 200);
  }
};

TEST(BeTheCat, HeTurnsNoFasterThanHisSpeedHoweverHardOrOftenHeIsPushed) {
  CatRound round(on_bearing(180));
  round.seat(cat_seat).step_count = 2;
  round.seat(cat_seat).steps.fill({.move_x = -50, .sprint = true});
  round.run(10);
  EXPECT_NEAR(round.guard().yaw_deg, 20, 1e-6);
  round.run(50);
  EXPECT_NEAR(round.guard().yaw_deg, 90, 1e-6);
}

TEST(BeTheCat, EachFriendMakesHimQuickerAndAddsLives) {
  CatRound round(on_bearing(180));
  round.set("round.lives", std::int64_t{3});
  round.set("round.lives_per_friend", 1.5);
  round.add_player(on_bearing(180));
  round.add_player(on_bearing(180));
  round.press(heading(90), cat_seat);
  round.run(10);
  EXPECT_NEAR(round.guard().yaw_deg, 30, 1e-6);
  EXPECT_EQ(round.state().stakes->lives_left, 6);
}

TEST(BeTheCat, OneWhoNeverNapsIsWornOutAndCannotWakeEarly) {
  CatRound round(on_bearing(180));
  EXPECT_EQ(round.run_until_guard_is("worn_out"), 361);
  round.press(heading(90), cat_seat);
  EXPECT_EQ(round.run_until_guard_is("waking"), 361 + 120);
  EXPECT_EQ(round.guard().yaw_deg, 0) << "he does not turn in his sleep";
  EXPECT_EQ(round.player(cat_seat).meter, 0);
  EXPECT_EQ(round.run_until_guard_is("awake"), 361 + 140);
}

TEST(BeTheCat, AChosenNapLastsTwoSecondsOrWhileHeHoldsItAndRestsHim) {
  CatRound round(on_bearing(180));
  round.run(300);
  round.press({.interact = true}, cat_seat);
  round.run(1);
  round.press({}, cat_seat);
  EXPECT_EQ(round.run_until_guard_is("waking"), 341);
  EXPECT_NEAR(round.player(cat_seat).meter, 15.0 / 18 - 2.0 / 6, 1e-6);

  round.run_until_guard_is("awake");
  round.press({.interact = true}, cat_seat);
  round.run(200);
  EXPECT_EQ(round.guard().state, "asleep");
}

TEST(BeTheCat, AsleepHeSeesAndKnowsNobodyEvenUnderHisNose) {
  CatRound round(on_bearing(0, 3));
  round.press({.interact = true}, cat_seat);
  EXPECT_EQ(round.run_until_known(), 0);
  EXPECT_EQ(round.player(sneaker_seat).meter, 0);
}

TEST(BeTheCat, ACreakOutOfSightIsOnlyOneOfEightDirections) {
  const auto place_heard = [](Vec3 sneaker) {
    CatRound round(sneaker);
    round.fill({-40, -1, -40}, {39, -1, 39}, "creaky_planks");
    round.press({.move_z = -1}, sneaker_seat);
    round.run_until(EventType::noise);
    const RoundState& view = round.cat_view();
    EXPECT_THAT(view.events, testing::ElementsAre(testing::Field(&Event::player, nobody)));
    EXPECT_THAT(view.cues, testing::ElementsAre(testing::Field(&Cue::source, nobody)));
    EXPECT_EQ(view.cues.at(0).position, view.events.at(0).position);
    return view.cues.at(0).position;
  };
  EXPECT_EQ(place_heard(on_bearing(120, 12)), on_bearing(135));
  EXPECT_EQ(place_heard(on_bearing(150, 35)), on_bearing(135));
  EXPECT_EQ(place_heard(on_bearing(-100, 30)), on_bearing(-90));
}

TEST(BeTheCat, HeLearnsNothingOfASneakerBehindHimOrBehindAWall) {
  for (const double bearing : {180.0, 0.0}) {
    CatRound round(on_bearing(bearing));
    round.fill({-8, 0, 17}, {8, 8, 17}, "stone");
    round.press({.move_x = 0.02, .interact = true}, sneaker_seat);
    round.run(1);
    for (int tick = 1; tick < 40; ++tick) {
      const RoundState& view = round.cat_view();
      ASSERT_FALSE(round.cat_knows_sneaker()) << bearing;
      ASSERT_EQ(view.players[sneaker_seat].body.position, Vec3());
      ASSERT_EQ(view.players[sneaker_seat].camera.position, Vec3());
      ASSERT_EQ(view.objective_progress, 0);
      ASSERT_THAT(view.objectives, testing::Each(testing::Field(&ObjectiveState::progress, 0)));
      ASSERT_TRUE(view.events.empty() && view.cues.empty());
      round.run(1);
    }
    EXPECT_GT(round.view(crowd_role).objective_progress, 0.5);
  }
}

TEST(BeTheCat, PushingAtAWallFromBehindGivesNobodyAway) {
  CatRound round({0.5, 0, 18.4});
  round.fill({-8, 0, 17}, {8, 8, 17}, "stone");
  round.press({.move_z = -1}, sneaker_seat);
  EXPECT_EQ(round.run_until_known(), 0);
}

TEST(BeTheCat, ASneakerIsRevealedAQuarterOfASecondBeforeHeTurnsToThem) {
  CatRound round(on_bearing(91));
  round.press(heading(90), cat_seat);
  const int known = round.run_until_known();
  EXPECT_EQ(round.run_until_seen() - known, 5);
}

TEST(BeTheCat, ASneakerIsRevealedAQuarterOfASecondBeforeTheyLeaveCover) {
  CatRound round({0.5, 0, 20.5});
  round.fill({-3, 0, 17}, {3, 8, 17}, "stone");
  round.press({.move_x = 1}, sneaker_seat);
  const int known = round.run_until_known();
  EXPECT_EQ(round.run_until_seen() - known, 5);
}

TEST(BeTheCat, ASneakerIsRevealedAQuarterOfASecondBeforeHisEyesOpen) {
  CatRound round(on_bearing(0));
  round.setup.guards[0].state = "asleep";
  const int known = round.run_until_known();
  EXPECT_EQ(round.run_until_seen() - known, 5);
}

TEST(BeTheCat, ASneakerWhomHeTurnsFromIsSoonForgotten) {
  CatRound round(on_bearing(-30));
  round.press(heading(90), cat_seat);
  const int lost = round.run_until([&] { return !round.player(sneaker_seat).sight.seen(); });
  EXPECT_LE(round.run_until([&] { return !round.cat_knows_sneaker(); }) - lost, 10);
  EXPECT_FALSE(round.cat_knows_sneaker());
}

TEST(BeTheCat, HisSeatCannotWalkJumpMakeNoiseOrUntieARope) {
  CatRound round(on_bearing(180));
  round.map.objectives[3].position = on_bearing(0, 1);
  round.fill({-5, -1, -5}, {5, -1, 5}, "creaky_planks");
  round.press({.move_z = 1, .jump = true, .sprint = true, .interact = true}, cat_seat);
  round.run(100);
  EXPECT_EQ(round.guard().position, cat_post);
  EXPECT_EQ(round.player(cat_seat).body.position, cat_post);
  EXPECT_EQ(round.count(EventType::noise), 0);
  EXPECT_EQ(round.state().objectives_done, 0);
  EXPECT_EQ(round.state().objective_progress, 0);
}

TEST(BeTheCat, ASneakerCannotTurnHimOrPutHimToSleep) {
  CatRound round(on_bearing(180, 30));
  round.press({.move_x = 1, .interact = true}, sneaker_seat);
  round.run(40);
  EXPECT_EQ(round.guard().yaw_deg, 0);
  EXPECT_EQ(round.guard().state, "awake");
}

TEST(BeTheCat, HeWinsByTheLastLifeOrByTheClock) {
  for (const double bearing : {0.0, 180.0}) {
    CatRound round(on_bearing(bearing, 30));
    round.set("round.lives", std::int64_t{1});
    round.set("round.limit_seconds", 5.0);
    EXPECT_EQ(round.run_until(EventType::won), bearing == 0 ? 30 : 100);
    EXPECT_EQ(round.state().winner, cat_seat);
    EXPECT_EQ(round.state().standings[cat_seat].score, bearing == 0 ? 100 : 60);
    EXPECT_FALSE(round.state().standings[sneaker_seat].won);
    EXPECT_TRUE(round.cat_knows_sneaker()) << "the end shows all";
  }
}

TEST(BeTheCat, TheLastRopeWinsForEverySneakerAndIsWorthMoreToWhoUntiedIt) {
  CatRound round(on_bearing(180));
  const int idler = round.add_player(on_bearing(135));
  round.map.objectives.pop_back();  // Half of three is one.
  round.press({.interact = true}, sneaker_seat);
  EXPECT_EQ(round.run_until(EventType::won), 60);
  EXPECT_EQ(round.state().standings[sneaker_seat].score, 100);
  EXPECT_EQ(round.state().standings[idler].score, 60);
  EXPECT_FALSE(round.state().standings[cat_seat].won);
}

}  // namespace
}  // namespace tiptoe::test
