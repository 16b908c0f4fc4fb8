#include "server/rounds/packets/round_encoder.hpp"

#include <gtest/gtest.h>

#include "protocol/codec.hpp"
#include "tests/kit/wire_vectors.hpp"

namespace tiptoe::rooms {
namespace {

RoundState vector_state() {
  const PlayerState player{.present = true,
                           .sheltered = true,
                           .moving = true,
                           .gait = Gait::crouch,
                           .body = {{1, 2, -3}},
                           .yaw_deg = 90,
                           .teleports = 4,
                           .catches = 5,
                           .sight = {SightRule::in_view},
                           .seen_by = 0,
                           .meter = 0.25,
                           .camera = {{1, 2, 3}, {4, 5, 6}}};
  const GuardState guard{
      .position = {4, 5, 6}, .yaw_deg = -45.5, .pose = GuardPose::listening, .noise_count = 2};
  return {9, Outcome::won, 1, {{}, player}, {guard}, 2, 0.5};
}

TEST(RoundEncoder, WritesTheTickThatTheClientsTestReads) {
  rounds::RoundEncoder encoder;
  encoder.advance(vector_state());
  protocol::Bytes message;
  encoder.append_whole(message, 1, 1, 1);
  protocol::append(message, protocol::EndTick{9});
  EXPECT_EQ(test::hex_of(message), test::wire_vectors().at("tick").at("hex").get<std::string>());
}

TEST(RoundEncoder, SendsNothingThatIsUnchangedAndACueOnlyToItsAudience) {
  rounds::RoundEncoder encoder;
  RoundState state = vector_state();
  encoder.advance(state);
  state.cues.push_back({.kind = Cue::Kind::title, .text = "Caught!", .audience = 1});
  encoder.advance(state);
  protocol::Bytes message;
  encoder.append_changes(message, 1);
  encoder.append_cues(message, 0);
  EXPECT_EQ(message, "");
  encoder.append_cues(message, 1);
  EXPECT_EQ(message, protocol::encode(protocol::ShowTitle{"Caught!"}));
}

}  // namespace
}  // namespace tiptoe::rooms
