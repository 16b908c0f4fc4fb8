#include <gmock/gmock.h>

#include "server/rounds/solver/solve.hpp"
#include "tests/kit/yard.hpp"

namespace tiptoe::test {
namespace {

/// Two walls, with the doors "a" and then "b", part the spawn from the rope. The cat sleeps.
solver::Report solve_corridor(const std::string& switches, const std::string& door_members = "") {
  return solver::solve(
      *game_from("corridor", R"({"type": "azrael_sneak", "sight": {"close_range": 0},
    "guard": {"asleep_seconds": [500, 500]}, "round": {"limit_seconds": 60}, "map": {
    "bounds": {"min": [0, -1, 0], "max": [39, 9, 9]},
    "fills": [{"from": [0, -1, 0], "to": [39, -1, 9], "block": "stone"},
              {"from": [15, 0, 0], "to": [15, 2, 9], "block": "stone"},
              {"from": [25, 0, 0], "to": [25, 2, 9], "block": "stone"}],
    "doors": [{"name": "a", "from": [15, 0, 4], "to": [15, 2, 5])" +
                                 door_members + R"(},
              {"name": "b", "from": [25, 0, 4], "to": [25, 2, 5]}],
    "spawn": [10.5, 0, 4.5], "objectives": [[30.5, 0, 4.5]], "guards": [{"position": [38.5, 0, 0.5]}],
    "keys": [{"position": [20.5, 0, 9.5], "opens": "b"}], )" +
                                 switches + "}}"),
      1);
}

void expect_all_win(const solver::Report& report) {
  for (const solver::Strategy each : solver::strategies)
    EXPECT_EQ(report[each].uncaught(), 1) << name_of(each);
}

TEST(SolverAndDoors, EveryBotPullsALeverAndFetchesAKey) {
  expect_all_win(solve_corridor(R"("levers": [{"position": [0.5, 0, 0.5], "opens": "a"}])"));
}

TEST(SolverAndDoors, ATimedDoorCountsOnlyIfAWalkIsInTime) {
  const std::string plate = R"("plates": [{"position": [2.5, 0, 4.5], "opens": "a"}])";
  expect_all_win(solve_corridor(plate, R"(, "seconds": 4)"));
  EXPECT_EQ(solve_corridor(plate, R"(, "seconds": 2)").unreachable_objective, 0);
  EXPECT_EQ(solve_corridor(plate).unreachable_objective, 0) << "that takes two players";
}

TEST(SolverAndDoors, ALeverBehindItsOwnDoorIsNoWay) {
  EXPECT_EQ(solve_corridor(R"("levers": [{"position": [16.5, 0, 4.5], "opens": "a"}])")
                .unreachable_objective,
            0);
}

TEST(SolverAndDoors, TheManualsHeistIsMostlyWonOverBothFloors) {
  const config::Game game = config::load_game("docs/examples/manor/games/manor.json").value();
  EXPECT_GT(solver::solve(game, 10)[solver::Strategy::careful].uncaught(), 5);
}

}  // namespace
}  // namespace tiptoe::test
