#include <gmock/gmock.h>

#include <deque>

#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

constexpr double stride_blocks = 4.317 / 20;
constexpr double rounding_blocks = 1 / protocol::units_per_block;
const Vec3 yard_spawn{0.5, 0, -20.5};

TEST(Authority, AFloodOfInputsMovesNoFaster) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  server.tick(100);
  for (int tick = 0; tick < 40; ++tick) {
    for (int extra = 0; extra < 5; ++extra) ann.press(-1, 0);
    server.tick();
  }
  EXPECT_NEAR(flat_distance(ann.position(), yard_spawn), 40 * stride_blocks, rounding_blocks);
}

TEST(Authority, ReplayedAndReorderedInputsAreIgnored) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  for (const std::uint32_t number : {5, 5, 4, 5, 1, 0}) {
    ann.send(protocol::PlayerInput{number, 0, 127, 0});
    server.tick();
  }
  EXPECT_NEAR(flat_distance(ann.position(), yard_spawn), stride_blocks, rounding_blocks);
}

TEST(Authority, AnOutOfRangeInputIsShortened) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  ann.send(protocol::PlayerInput{1, 0, -128, -128, 0xf0});
  server.tick();
  EXPECT_NEAR(flat_distance(ann.position(), yard_spawn), stride_blocks, rounding_blocks);
}

TEST(Authority, InputsInFlightDoNotUndoACatch) {
  SimulatedServer server({game_from("yard", yard_file(""))});
  Peer& ann = server.join({server.create_room()});
  std::uint32_t number = 0;
  const auto push_on_unaware = [&] {
    ann.send(protocol::PlayerInput{++number, 0, 0, 40});
    server.tick();
  };
  const auto teleports = [&] {
    return (*ann.view().own_player())[protocol::player_field::teleports];
  };
  while (teleports() == 0 && number < 1000) push_on_unaware();
  ASSERT_EQ(teleports(), 1);
  EXPECT_EQ(ann.got<protocol::CorrectMovement>().back().position, yard_spawn);
  EXPECT_TRUE(ann.got<protocol::GameEvent>().back().sight);
  for (int late = 0; late < 5; ++late) push_on_unaware();
  EXPECT_EQ(ann.position(), yard_spawn);
  EXPECT_EQ(ann.view().tick.last_input, number);
}

TEST(Authority, HoldingInputsBackDoesNotSlowAFall) {
  const auto game = game_from("drop", R"({"type": "azrael_sneak", "map": {
    "bounds": {"min": [-32, -1, -32], "max": [31, 120, 31]},
    "fills": [{"from": [-32, -1, -32], "to": [31, -1, 31], "block": "stone"},
              {"from": [0, 99, -21], "to": [0, 99, -21], "block": "stone"}],
    "spawn": [0.5, 100, -20.5], "objectives": [[4.5, 0, -20.5]],
    "guards": [{"position": [0.5, 0, 0.5]}]}})");
  const auto ticks_to_land = [&](int ticks_between_inputs, bool reconnecting = false) {
    SimulatedServer server({game});
    const std::string code = server.create_room();
    Peer* ann = &server.join({code});
    const rooms::JoinRequest again{.room = code, .token = ann->view().welcome->token};
    server.hold(*ann, 6, 1, 0);
    int ticks = 0;
    for (; ann->position().y > 0 && ticks < 1000; ++ticks) {
      const bool due = ticks % ticks_between_inputs == 0;
      if (due && reconnecting) {
        ann = &server.connect(again);
        ann->say_hello();
      }
      if (due) ann->press(0, 0);
      server.tick();
    }
    return ticks;
  };
  const int honest_ticks = ticks_to_land(1);
  ASSERT_LT(honest_ticks, 100);
  EXPECT_LE(ticks_to_land(8, true), honest_ticks + 8);
  for (const int gap : {2, 5, 9, 10, 11, 30})
    EXPECT_LE(ticks_to_land(gap), honest_ticks + 8) << gap;
}

// The client's prediction is the body after each of its inputs. The server must never disagree.
TEST(Prediction, ALinkWithJitterAndGapsNeverRubberBands) {
  const auto game = game_from("yard", yard_file());
  const PlayerSettings& player = game->rules->stage().player;
  SimulatedServer server({game});
  const std::string code = server.create_room();
  Peer& ann = server.join({code});
  Random random(7);
  std::vector<Body> predicted{body_at(game->map->world, player, yard_spawn)};
  std::deque<protocol::PlayerInput> in_flight;
  int held_up_ticks = 0;

  for (std::uint32_t number = 1; number <= 2000; ++number) {
    const auto stick = [&] { return static_cast<std::int8_t>(random.below(255) - 127); };
    const protocol::PlayerInput input{number, 0, stick(), stick(),
                                      static_cast<std::uint8_t>(random.below(2))};
    Body body = predicted.back();
    move_body(game->map->world, player,
              {input.move_x / 127.0, input.move_z / 127.0, input.buttons != 0}, 1.0 / 20, body);
    predicted.push_back(body);
    in_flight.push_back(input);
    if (--held_up_ticks < 0) {
      for (; !in_flight.empty(); in_flight.pop_front()) ann.send(in_flight.front());
      held_up_ticks = number % 100 < 3 ? 6 : random.below(3);
    }
    server.tick();
    const std::uint32_t answered = ann.view().tick.last_input;
    ASSERT_EQ(server.truth(code)->state.players[0].body.position, predicted[answered].position)
        << number;
    ASSERT_LE(number - answered, 8);
  }
  EXPECT_LE(ann.got<protocol::CorrectMovement>().size(), 2000 / 20 + 1);
}

TEST(Prediction, APlayerWhoFallsSilentInMidAirStillLandsAndIsTold) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  server.hold(ann, 3, 0, 0, protocol::button::jump);
  EXPECT_GT(ann.position().y, 0.5);
  server.tick(25);
  EXPECT_EQ(ann.position(), yard_spawn);
  EXPECT_EQ(ann.got<protocol::CorrectMovement>().back().position, yard_spawn);
}

TEST(Prediction, AKeyHeldWhileJoiningLeavesNoLag) {
  SimulatedServer server;
  Peer& ann = server.connect({server.create_room()});
  ann.say_hello();
  server.hold(ann, 5, -1, 0);
  EXPECT_EQ(ann.view().tick.last_input, 5);
}

TEST(Prediction, ABacklogLeavesNoLastingLag) {
  SimulatedServer server;
  Peer& ann = server.join({server.create_room()});
  for (int piled_up = 0; piled_up < 200; ++piled_up) ann.press(0, 0);
  server.hold(ann, 60, 0, 0);
  EXPECT_EQ(ann.view().tick.last_input, 260);
}

}  // namespace
}  // namespace tiptoe::test
