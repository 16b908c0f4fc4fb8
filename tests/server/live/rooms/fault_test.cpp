#include <gtest/gtest.h>

#include "server/rounds/recording/recorder.hpp"
#include "tests/kit/simulated_server.hpp"

namespace tiptoe::test {
namespace {

/// A real game with a bug: it throws when the first player jumps.
class BuggyRound : public Minigame {
 public:
  explicit BuggyRound(std::unique_ptr<Minigame> sound) : sound_(std::move(sound)) {}

  void tick(std::span<const SeatInput> seats) override {
    sound_->tick(seats);
    if (seats[0].steps[0].jump) throw std::logic_error("a bug");
  }
  const RoundState& state() const override { return sound_->state(); }

 private:
  std::unique_ptr<Minigame> sound_;
};

class BuggyRules : public Rules {
 public:
  explicit BuggyRules(std::shared_ptr<const Rules> sound) : sound_(std::move(sound)) {}

  const Map& map() const override { return sound_->map(); }
  const Stage& stage() const override { return sound_->stage(); }
  std::vector<MapProblem> problems() const override { return sound_->problems(); }
  std::vector<std::string> meaning() const override { return sound_->meaning(); }
  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<BuggyRound>(sound_->start(setup));
  }

 private:
  std::shared_ptr<const Rules> sound_;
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

TEST(Faults, AnExceptionClosesThatRoomAloneAndItsRecordingReproducesIt) {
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
  server.hold(victim, 7, 0, 0, protocol::button::jump);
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
