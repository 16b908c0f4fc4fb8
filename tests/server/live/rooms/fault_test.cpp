#include <gtest/gtest.h>

#include "server/rounds/recording/recorder.hpp"
#include "tests/kit/altered_rules.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

/// A real game with a bug: it throws when the first player jumps or crouches.
class BuggyRound : public Minigame {
 public:
  explicit BuggyRound(std::unique_ptr<Minigame> sound) : sound_(std::move(sound)) {}

  void tick(std::span<const SeatInput> seats) override {
    if (seats[0].steps[0].jump) throw std::logic_error("a bug before the tick is counted");
    sound_->tick(seats);
    if (seats[0].steps[0].crouch) throw std::logic_error("a bug after the tick is counted");
  }
  const RoundState& state() const override { return sound_->state(); }
  const World& world() const override { return sound_->world(); }

 private:
  std::unique_ptr<Minigame> sound_;
};

class BuggyRules : public AlteredRules {
 public:
  using AlteredRules::AlteredRules;

  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<BuggyRound>(AlteredRules::start(setup));
  }
};

struct KeptRecording {
  replay::TickBlock block;
  std::optional<replay::Ending> ending;
};

struct KeepingSink : replay::BlockSink {
  explicit KeepingSink(KeptRecording& kept) : kept(kept) {}
  void take(const replay::TickBlock& block) override { kept.block = block; }
  void finish(replay::Ending ending) override { kept.ending = ending; }

  KeptRecording& kept;
};

class Faults : public testing::TestWithParam<protocol::button::Bit> {};
INSTANTIATE_TEST_SUITE_P(EarlyAndLate, Faults,
                         testing::Values(protocol::button::jump, protocol::button::crouch));

TEST_P(Faults, AnExceptionClosesThatRoomAloneAndItsRecordingReproducesIt) {
  auto game = std::make_shared<config::Game>(*game_from("yard", yard_file()));
  game->rules = std::make_shared<BuggyRules>(game->rules);
  const RoundSetup setup{.seats = config::RoomSettings().max_players};
  KeptRecording kept;
  SimulatedServer server({game});
  const Peer& bystander = server.join({server.create_room()});
  server.observe = [&] {
    return std::make_unique<replay::Recorder>("id", setup, std::make_unique<KeepingSink>(kept));
  };
  Peer& victim = server.join({server.create_room()});
  server.hold(victim, 3, 1, 0);
  server.hold(victim, 7, 0, 0, GetParam());
  EXPECT_EQ(victim.farewell(), "game_error");
  EXPECT_EQ(bystander.view().tick.tick, 12);
  EXPECT_EQ(server.metrics.room_faults.value(), 1);

  ASSERT_EQ(kept.ending.value().ticks, 5);
  const auto again = game->rules->start(setup);
  replay::InputCoder coder(setup.seats);
  protocol::Reader inputs(kept.block.inputs);
  const auto play_recorded_tick = [&] {
    ASSERT_TRUE(coder.read(inputs));
    again->tick(coder.inputs());
  };
  for (int tick = 1; tick < 5; ++tick) play_recorded_tick();
  EXPECT_THROW(play_recorded_tick(), std::logic_error);
}

}  // namespace
}  // namespace tiptoe::test
