#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

void Script::add_tick(std::span<const SeatInput> inputs) {
  while (seats.size() < inputs.size()) {
    seats.emplace_back();
    if (ticks > 0) seats.back().push_back({ticks, {}});
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const SeatInput input = seat < inputs.size() ? inputs[seat] : SeatInput{};
    std::vector<Stretch>& stretches = seats[seat];
    if (!stretches.empty() && stretches.back().input == input) {
      ++stretches.back().ticks;
    } else {
      stretches.push_back({1, input});
    }
  }
  ++ticks;
}

Playback::Playback(const Script& script)
    : script_(&script),
      round_(script.game.rules->start(script.setup)),
      cursors_(script.setup.seats),
      inputs_(script.setup.seats) {}

bool Playback::advance() {
  if (state().tick >= script_->ticks || state().outcome != Outcome::playing) return false;
  for (std::size_t seat = 0; seat < inputs_.size() && seat < script_->seats.size(); ++seat) {
    const std::vector<Stretch>& stretches = script_->seats[seat];
    Cursor& cursor = cursors_[seat];
    if (cursor.stretch == stretches.size()) {
      inputs_[seat] = {};
      continue;
    }
    inputs_[seat] = stretches[cursor.stretch].input;
    if (++cursor.ticks_used >= stretches[cursor.stretch].ticks) cursor = {cursor.stretch + 1, 0};
  }
  round_->tick(inputs_);
  return true;
}

}  // namespace tiptoe::scenario
