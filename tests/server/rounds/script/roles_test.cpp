#include <fmt/format.h>

#include "tests/server/rounds/script/round_with_roles.hpp"

namespace tiptoe::test {
namespace {

using testing::HasSubstr;

/// Mice who look like crates, and an owl who sees only its screen.
std::string owl_game(const std::string& hooks = "") {
  return scripted_game(R"(return { goal = "Play", roles = {
      { name = "mouse", player = { walk_speed = 2 }, disguises = { "crate", "gold" }, settle_seconds = 0.5 },
      { name = "owl", title = "Owl", goal = "Hunt", camera = { distance = 6 }, sees = "screen", aim_range = 4 } },
    join = function(round, player)
      if round:role(player) == "mouse" then round:set_disguise(player, "crate") end
    end,
    interact = function(round, player) print("interact", player) end,
    point = function(round, player, x, y, z, rival) print("point", player, x, y, z, rival) end,
    )" + hooks + "}");
}

constexpr Vec3 owl_start{0.5, 0, -8.5};
constexpr Vec3 before_the_owl{0.5, 0, -5.5};
constexpr Vec3 out_of_sight{0.5, 0, 12.5};
constexpr Input south{.move_z = 1};

std::string refusal_of_roles(const std::string& roles) {
  const auto played = scripted_scenario(scripted_game("return { " + roles + " }"), 1);
  return played ? "it was accepted" : played.error().message;
}

TEST(ScriptRoles, TakeWhatTheyLeaveOutFromTheGame) {
  const RoundWithRoles round(owl_game(), {});
  const Stage& stage = round.rules().stage();
  ASSERT_EQ(stage.roles.size(), 2);
  EXPECT_EQ(stage.roles[0].title, "mouse");
  EXPECT_EQ(stage.roles[0].goal, "Play");
  EXPECT_EQ(stage.roles[0].framing, Framing::area);
  EXPECT_EQ(stage.roles[1].goal, "Hunt");
  EXPECT_EQ(stage.roles[1].framing, Framing::shoulder);
  EXPECT_EQ(stage.roles[1].player.walk_speed, stage.player.walk_speed);
  EXPECT_THAT(stage.needed_packets, testing::IsSupersetOf({"roles", "standings"}));
}

TEST(ScriptRoles, MistakesInThemAreNamed) {
  const auto with_first = [](const std::string& role) {
    return refusal_of_roles("roles = { " + role + R"(, { name = "b" } })");
  };
  EXPECT_THAT(refusal_of_roles(R"(roles = { { name = "a" } })"), HasSubstr("a list of 2 to 8"));
  EXPECT_THAT(with_first("3"), HasSubstr("roles[1] must be a table"));
  EXPECT_THAT(with_first("{}"), HasSubstr("roles[1].name is missing"));
  EXPECT_THAT(with_first(R"({ name = "b" })"), HasSubstr("roles[2] has the name of an earlier"));
  EXPECT_THAT(with_first(R"({ name = "a", see = "all" })"),
              HasSubstr("roles[1].see is not one of"));
  EXPECT_THAT(with_first(R"({ name = "a", sees = "screen" })"), HasSubstr("with a camera"));
  EXPECT_THAT(with_first(R"({ name = "a", player = { width = 0 } })"),
              HasSubstr("roles[1].player.width must be from 0.1 to 32"));
  EXPECT_THAT(with_first(R"({ name = "a", player = { speed = 1 } })"), HasSubstr("walk_speed"));
  EXPECT_THAT(with_first(R"({ name = "a", disguises = { "fence" } })"), HasSubstr("whole, solid"));
  EXPECT_THAT(refusal_of_roles("players_needed = 2.5"), HasSubstr("a whole number from 1 to 64"));
  EXPECT_THAT(refusal_of_roles(R"(bots = "chess")"), HasSubstr(R"(bots must be "tag")"));
}

TEST(ScriptRoles, WrongCallsEndTheRound) {
  EXPECT_THAT(run_tick("round:role(0)").last.fault, HasSubstr("needs roles"));
  for (const auto& [call, cause] : {std::pair{R"(set_role(0, "cat"))", "one of: mouse, owl"},
                                    {R"(set_disguise(0, "crate"))", "not among the disguises"}}) {
    RoundWithRoles round(owl_game(fmt::format("tick = function(round) round:{} end", call)),
                         {owl_start});
    round.may_fail = true;
    round.play(1);
    EXPECT_THAT(round.state().fault, HasSubstr(cause));
  }
}

TEST(ScriptRoles, EachHasItsOwnBodyAndASeatMayChangeIts) {
  RoundWithRoles round(owl_game(R"(tick = function(round)
      if round.tick ~= 21 then return end
      print(round:disguise(1), #round:players_as("owl"))
      round:set_role(1, "owl")
      print(round:disguise(1) or "none", #round:players_as("owl"))
    end)"),
                       {owl_start, Vec3{}});
  round.play(1);
  round.press(1, south, 20);
  EXPECT_NEAR(round.feet(1).z, 2, 1e-9);
  round.press(1, south, 20);
  EXPECT_NEAR(round.feet(1).z, 2 + 4.317, 1e-9);
  EXPECT_EQ(round.printed, "crate\t1;none\t2;");
}

TEST(ScriptRoles, AStillDisguiseIsARealBlockUntilItMoves) {
  RoundWithRoles round(
      owl_game(R"(start = function(round) round:set_block(0, 0, -6, "flower") end)"),
      {owl_start, before_the_owl});
  const auto told_block = [&] { return round.told_block({0, 0, -6}); };
  round.play(10);
  EXPECT_TRUE(round.lead_view().state.players[1].present);
  round.play(1);
  EXPECT_FALSE(round.lead_view().state.players[1].present);
  EXPECT_EQ(round.lead_view().state.standings[1], Standing{});
  EXPECT_EQ(told_block(), "crate");
  EXPECT_TRUE(round.view(crowd_role).state.standings[1].settled);

  round.press(0, south, 20);
  EXPECT_NEAR(round.feet(0).z, -6.3, 1e-6);
  round.press(1, south, 1);
  EXPECT_TRUE(round.lead_view().state.players[1].present);
  EXPECT_EQ(told_block(), "flower");
}

TEST(ScriptRoles, ADisguiseGoesWithItsPlayerAndTwoShareNoCell) {
  RoundWithRoles round(owl_game(), {owl_start, before_the_owl, before_the_owl});
  round.play(20);
  EXPECT_TRUE(round.state().standings[1].settled);
  EXPECT_FALSE(round.state().standings[2].settled);
  round.inputs[1] = round.inputs[2] = {};
  round.play(1);
  EXPECT_EQ(round.world().block_at({0, 0, -6}), air_block);
}

TEST(ScriptRoles, PointingAndInteractingEachBelongToOneRole) {
  RoundWithRoles round(owl_game(), {owl_start, before_the_owl});
  round.play(1);
  round.point(1, {0.5, 0.5, -8.5});
  round.point(0, {0.5, 0.5, 5.5});
  round.press(1, {.interact = true}, 3);
  EXPECT_EQ(std::exchange(round.printed, ""), "interact\t1;");

  // One who is still on the move need not be hit exactly, as a block must.
  round.point(0, {1.5, 0.5, -5.5});
  round.play(10);
  round.point(0, {1.5, 0.5, -5.5});
  round.press(0, south, 5);
  round.press(0, {.interact = true}, 3);
  EXPECT_EQ(
      round.printed,
      "point\t0\t1.5\t0.5\t-5.5\t1;point\t0\t1.5\t0.5\t-5.5\tnil;point\t0\t0.5\t0.5\t-5.5\t1;");
}

TEST(Audience, IsSentTheSameBytesWhereverAHiddenPlayerIs) {
  const auto bytes_with = [](Vec3 start, Input input) {
    RoundWithRoles round(owl_game(), {owl_start, start});
    round.press(1, input, 20);
    round.press(0, {.move_x = 1}, 30);
    return round.lead_bytes;
  };
  const protocol::Bytes bytes = bytes_with(out_of_sight, {});
  EXPECT_EQ(bytes, bytes_with({-12, 0, 8}, {.move_x = 1, .jump = true, .sprint = true}));
  EXPECT_NE(bytes, bytes_with(before_the_owl, {}));
}

TEST(Audience, CannotTellAStillPlayerFromABlockThatTheScriptSet) {
  // Either way there are three crates to come upon, and the mouse is one of them.
  const auto bytes_with_mouse_at = [](int x) {
    RoundWithRoles round(owl_game(fmt::format(R"(start = function(round)
        for x = 1, -1, -1 do if x ~= {} then round:set_block(x, 0, 12, "crate") end end
      end)",
                                              x)),
                         {owl_start, Vec3{x + 0.2, 0, 12.7}});
    round.press(0, south, 90);
    EXPECT_EQ(round.told_block({x, 0, 12}), "crate");
    return round.lead_bytes;
  };
  EXPECT_EQ(bytes_with_mouse_at(-1), bytes_with_mouse_at(0));
  EXPECT_EQ(bytes_with_mouse_at(-1), bytes_with_mouse_at(1));
}

TEST(Audience, RemembersABlockUntilItLooksAgain) {
  RoundWithRoles round(owl_game(), {Vec3{0.5, 0, 10.5}, out_of_sight});
  round.play(20);
  round.press(0, {.move_z = -1}, 80);
  round.press(1, {.move_x = 1}, 100);
  EXPECT_EQ(round.told_block({0, 0, 12}), "crate");
  round.press(0, south, 80);
  EXPECT_EQ(round.lead_view().block_at({0, 0, 12}), air_block);
}

TEST(Audience, LearnsOfAPlayerAQuarterOfASecondBeforeTheyAreOnScreen) {
  RoundWithRoles round(owl_game(), {owl_start, out_of_sight});
  round.inputs = {SeatInput::playing({.move_z = 1, .sprint = true}),
                  SeatInput::playing({.move_z = -1})};
  // The lower edge of the screen is a degree past straight down.
  const auto is_on_screen = [&] {
    return round.feet(1).z - 0.5 < round.state().players[0].camera.position.z + 0.1;
  };
  int ticks_known = 0;
  for (round.play(1); !is_on_screen(); round.play(1))
    ticks_known += static_cast<int>(round.lead_view().state.players[1].present);
  EXPECT_GE(ticks_known, 5);
  EXPECT_LE(ticks_known, 10);
}

TEST(Audience, LearnsOfABlockAQuarterOfASecondBeforeItIsOnScreen) {
  for (int wait = 12; wait < 16; ++wait) {
    RoundWithRoles round(owl_game(), {owl_start, out_of_sight});
    round.play(wait);
    round.inputs[0] = SeatInput::playing({.move_z = 1, .sprint = true});
    int ticks_known = 0;
    for (; round.state().players[0].camera.position.z + 0.1 < 12; round.play(1))
      ticks_known += static_cast<int>(round.told_block({0, 0, 12}) == "crate");
    EXPECT_GE(ticks_known, 5);
  }
}

TEST(Audience, KnowsNothingUnderARoofOrThroughABlindfoldUntilTheEnd) {
  const std::string hut = R"(start = function(round)
    round:fill(4, 0, -15, 14, 2, -3, "stone") round:fill(5, 0, -14, 13, 1, -4, "air") end,)";
  const Vec3 indoors{9.5, 0, -9.5};
  RoundWithRoles open(owl_game(), {owl_start, indoors});
  RoundWithRoles roofed(owl_game(hut), {owl_start, indoors});
  RoundWithRoles blind(owl_game(R"(tick = function(round)
      round:blindfold(0, true)
      if round.tick == 20 then round:lose() end
    end)"),
                       {owl_start, before_the_owl});
  for (RoundWithRoles* round : {&open, &roofed, &blind}) {
    round->play(2);
    EXPECT_EQ(round->lead_view().state.players[1].present, round == &open);
  }
  blind.play(20);
  EXPECT_TRUE(blind.lead_view().state.standings[1].settled);
}

}  // namespace
}  // namespace tiptoe::test
