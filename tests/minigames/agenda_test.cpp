#include <gmock/gmock.h>

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

using enum ObjectiveStatus;

/// Four ropes in a row, of which a lone player needs two.
class AnyOrder : public testing::Test {
 protected:
  AnyOrder() {
    round.hold_guard({0.5, 0, 0.5}, 0, "asleep");
    round.map.objectives = {{rope(0)}, {rope(1)}, {rope(2)}, {rope(3)}};
    round.set("objective.any_order", true);
    round.set("objective.solo_count", std::int64_t{2});
    round.set("objective.per_friend", std::int64_t{1});
  }

  static Vec3 rope(int index) { return {10.0 * index, 0, -30}; }
  std::vector<ObjectiveStatus> statuses() {
    std::vector<ObjectiveStatus> all;
    for (const ObjectiveState& each : round.state().objectives) all.push_back(each.status);
    return all;
  }

  Playtest round{"azrael_sneak"};
};

TEST_F(AnyOrder, ALonePlayerMayBeginWithTheSecond) {
  round.add_player(rope(1));
  round.press({.interact = true});
  round.run(10);
  EXPECT_EQ(round.state().objectives[1].progress, 0.25);
  EXPECT_EQ(round.run_until(EventType::objective), 40);
  EXPECT_THAT(statuses(), testing::ElementsAre(open, done, closed, closed));
  round.press({.move_x = -1});
  round.run(45);
  round.press({.interact = true});
  EXPECT_GT(round.run_until(EventType::won), 0);
}

TEST_F(AnyOrder, TwoWorkAtOnceAndHaveOneMore) {
  for (const int index : {0, 2}) round.press({.interact = true}, round.add_player(rope(index)));
  round.run(41);
  EXPECT_THAT(statuses(), testing::ElementsAre(done, open, done, closed));
}

TEST_F(AnyOrder, ALateJoinerAddsARopeOnlyOnceTheyCount) {
  round.add_player({0, 0, -50});
  const int late = round.add_player({0, 0, -50});
  round.seat(late) = {};
  round.run(5);
  round.seat(late) = SeatInput::joining();
  round.run(199);
  EXPECT_THAT(statuses(), testing::ElementsAre(open, open, closed, closed));
  round.run(1);
  EXPECT_THAT(statuses(), testing::ElementsAre(open, open, open, closed));
}

}  // namespace
}  // namespace tiptoe::test
