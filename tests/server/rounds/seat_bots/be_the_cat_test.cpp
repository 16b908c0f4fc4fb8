#include "config/game/load_game.hpp"
#include "server/rounds/solver/contest.hpp"
#include "tests/server/rounds/script/round_with_roles.hpp"
#include "world/ray.hpp"

namespace tiptoe::test {
namespace {

constexpr const char* shipped_game = R"("be_the_cat")";
// Each is behind cover.
constexpr Vec3 east_hideout{33.8, 0, 0.5};
constexpr Vec3 west_hideout{-32.8, 0, 0.5};

struct BotsAtPlay : RoundWithRoles {
  using RoundWithRoles::RoundWithRoles;

  /// The seat's bot takes over, and the others press what they did.
  void let_bots_play(std::initializer_list<int> seats, int ticks) {
    const bots::SeatBotMaker make = bots::seat_bots(rules());
    std::map<int, std::unique_ptr<bots::SeatBot>> bots;
    for (const int seat : seats) bots[seat] = make(seat, {.seed = 1});
    for (int tick = 0; tick < ticks; ++tick) {
      for (auto& [seat, bot] : bots) inputs[seat] = bot->act(view(state().role_of(seat)));
      play(1);
    }
  }
};

TEST(CatGarden, HeCanSeeEachRope) {
  const config::Game game = replay::sure(config::load_game("be_the_cat"));
  const Vec3 eye = raised(game.map->guards[0].position, game.rules->stage().sight.eye_height);
  for (const Objective& rope : game.map->objectives) {
    EXPECT_FALSE(sight_blocker(game.map->world, eye, raised(rope.position, 1)))
        << rope.position.x << ", " << rope.position.z;
  }
}

// The bot's inputs are in those bytes too, as his gaze.
TEST(BeTheCatBots, TheCatsBytesAndPlayAreTheSameForTwoHidingPlaces) {
  const auto bytes_with = [](Vec3 sneaker) {
    BotsAtPlay round(shipped_game, {std::nullopt, sneaker});
    round.play(1);
    round.let_bots_play({0}, 800);
    return round.lead_bytes;
  };
  EXPECT_EQ(bytes_with(east_hideout), bytes_with(west_hideout));
  EXPECT_NE(bytes_with(east_hideout), bytes_with({0.5, 0, -15.5}));
}

TEST(BeTheCatBots, TheCatTurnsToASprintAndCatchesOneWhoStaysInTheOpen) {
  BotsAtPlay round(shipped_game, {std::nullopt, Vec3{-12.5, 0, -6.5}});
  round.play(100);
  round.inputs[1] = SeatInput::playing({.move_z = 0.05, .sprint = true});
  round.let_bots_play({0}, 100);
  EXPECT_EQ(round.state().players[1].catches, 1);
}

TEST(BeTheCatBots, SneakersWhoTakeOverInOnePlaceShareOutTheRopes) {
  const auto ropes_untied_by = [](std::initializer_list<int> seats) {
    BotsAtPlay round(shipped_game, std::vector<std::optional<Vec3>>(1 + seats.size()));
    round.inputs[0] = SeatInput::playing({.interact = true});
    round.play(50);
    round.let_bots_play(seats, 500);
    return round.state().objectives_done;
  };
  const int alone = ropes_untied_by({1});
  EXPECT_GT(alone, 0);
  EXPECT_GE(ropes_untied_by({1, 2, 3}), 2 * alone);
}

// scripts/balance holds the game to its bar. These few seeds only show that nothing is far out.
TEST(BeTheCatBots, EachSideWinsSomeRoundsAndNoLazyPlayDoes) {
  const config::Game game = replay::sure(config::load_game("be_the_cat"));
  const solver::Contest contest =
      solver::hold_contest(*game.rules, bots::seat_bots(*game.rules), 4, 10);
  EXPECT_EQ(contest.without_winner, 0);
  EXPECT_THAT(solver::sides_over(contest.sides, contest.seeds, 80), testing::IsEmpty());
  EXPECT_THAT(solver::sides_over(contest.sides, contest.seeds, 10), testing::SizeIs(2));

  const std::vector<bots::LazyPlay> plays = bots::lazy_plays(*game.rules);
  ASSERT_EQ(plays.size(), 7);
  for (const bots::LazyPlay& play : plays)
    EXPECT_EQ(solver::try_lazy_play(*game.rules, play, 8, 1).wins, 0) << play.name;
}

}  // namespace
}  // namespace tiptoe::test
