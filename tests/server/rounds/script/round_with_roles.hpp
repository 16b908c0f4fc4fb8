#pragma once

#include "server/rounds/packets/round_encoder.hpp"
#include "tests/kit/script_kit.hpp"

namespace tiptoe::test {

/// A scripted round in which seat 0 leads, played by hand. Each seat keeps pressing what it was
/// last given.
class RoundWithRoles {
 public:
  RoundWithRoles(const std::string& game, std::vector<std::optional<Vec3>> starts,
                 int empty_seats = 0)
      : inputs(starts.size(), SeatInput::playing({})),
        game_(replay::sure(scripted_scenario(game, 1)).script.game) {
    inputs.resize(starts.size() + empty_seats);
    round_ = game_.rules->start(
        {.seed = 1, .seats = static_cast<int>(inputs.size()), .player_starts = std::move(starts)});
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks && state().outcome == Outcome::playing; ++tick) {
      round_->tick(inputs);
      for (SeatInput& input : inputs) input.throw_at.reset();
      for (const std::string& line : state().printed) printed += line + ";";
      encoder_.advance(lead_view().state);
      encoder_.append_changes(lead_bytes, 0);
      encoder_.append_cues(lead_bytes, 0);
    }
    EXPECT_TRUE(may_fail || state().fault.empty()) << state().fault;
  }
  void press(int seat, Input input, int ticks) {
    inputs[seat] = SeatInput::playing(input);
    play(ticks);
    inputs[seat] = SeatInput::playing({});
  }
  void point(int seat, Vec3 spot) {
    inputs[seat].throw_at = spot;
    play(1);
  }

  const Rules& rules() const { return *game_.rules; }
  const RoundState& state() const { return round_->state(); }
  const World& world() const { return round_->world(); }
  RoundView view(int role) const { return round_->view(role); }
  RoundView lead_view() const { return view(lead_role); }
  std::string told_block(BlockPos at) const {
    return std::string(world().blocks()[lead_view().block_at(at)].name);
  }
  Vec3 feet(int seat) const { return state().players[seat].body.position; }

  std::vector<SeatInput> inputs;
  bool may_fail = false;
  std::string printed;
  protocol::Bytes lead_bytes;  ///< All that seat 0 would have been sent.

 private:
  config::Game game_;
  std::unique_ptr<Minigame> round_;
  rounds::RoundEncoder encoder_;
};

}  // namespace tiptoe::test
