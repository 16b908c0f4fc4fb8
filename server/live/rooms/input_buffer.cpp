#include "server/live/rooms/input_buffer.hpp"

#include <algorithm>

namespace tiptoe::rooms {
namespace {

constexpr double longest_gap_seconds = 0.4;
// So many inputs may wait without hurry: they absorb jitter, and others see an even pace.
constexpr int cushion_inputs = 2;

Input input_of(const protocol::PlayerInput& packet) {
  namespace button = protocol::button;
  return {.move_x = packet.move_x / protocol::move_units,
          .move_z = packet.move_z / protocol::move_units,
          .jump = (packet.buttons & button::jump) != 0,
          .sprint = (packet.buttons & button::sprint) != 0,
          .crouch = (packet.buttons & button::crouch) != 0,
          .interact = (packet.buttons & button::interact) != 0};
}

}  // namespace

InputBuffer::InputBuffer(int tick_rate)
    : max_owed_steps_(static_cast<int>(tick_rate * longest_gap_seconds)),
      patience_ticks_(tick_rate),
      ring_(max_owed_steps_ + cushion_inputs + 1) {}

void InputBuffer::push(const protocol::PlayerInput& input) {
  if (input.number <= newest_.number) return;
  newest_ = input;
  resting_ = false;
  if (size_ == capacity()) drop_oldest();
  ring_[(first_ + size_++) % capacity()] = input;
}

SeatInput InputBuffer::step_without_input(int teleports, bool on_ground) {
  SeatInput seat{Presence::present};
  backed_up_ticks_ = 0;
  if (flowing_ && !resting_ && owed_steps_ < max_owed_steps_) {
    ++owed_steps_;
    return seat;
  }
  flowing_ = false;
  diverged_ = true;
  if (on_ground) owed_steps_ = 0;
  seat.step_count = owed_steps_ > 0 ? 2 : 1;
  owed_steps_ -= seat.step_count - 1;
  if (resting_ && std::cmp_equal(newest_.teleports, teleports)) {
    Input held = input_of(newest_);
    held.move_x = held.move_z = 0;
    std::fill_n(seat.steps.begin(), seat.step_count, held);
  }
  return seat;
}

SeatInput InputBuffer::take(int teleports, bool on_ground) {
  if (size_ == 0) return step_without_input(teleports, on_ground);
  SeatInput seat{Presence::present};
  // Each connection starts with no debt, so one that is made in mid-air may run up none.
  has_stood_ = has_stood_ || on_ground;
  flowing_ = has_stood_;

  // Inputs that no owed step will ever take, beyond the cushion, would be lag for good.
  while (size_ - 1 > owed_steps_ + cushion_inputs) drop_oldest();
  backed_up_ticks_ = size_ > 1 ? backed_up_ticks_ + 1 : 0;
  const bool cushion_unused = backed_up_ticks_ > patience_ticks_;
  if (cushion_unused && owed_steps_ == 0 && input_of(ring_[first_]) == Input{}) drop_oldest();

  const bool hurry = owed_steps_ > 0 && (size_ - 1 > cushion_inputs || cushion_unused);
  seat.step_count = hurry ? 2 : 1;
  owed_steps_ -= seat.step_count - 1;
  for (int step = 0; step < seat.step_count; ++step) {
    const protocol::PlayerInput input = pop();
    if (std::cmp_equal(input.teleports, teleports)) {
      seat.steps[step] = input_of(input);
    } else {
      diverged_ = true;
    }
  }
  return seat;
}

void InputBuffer::discard() {
  throw_at_.reset();
  while (size_ > 0) drop_oldest();
  flowing_ = resting_ = false;
  owed_steps_ = 0;
}

protocol::PlayerInput InputBuffer::pop() {
  const protocol::PlayerInput input = ring_[first_];
  first_ = (first_ + 1) % capacity();
  --size_;
  last_number_ = input.number;
  return input;
}

void InputBuffer::drop_oldest() {
  pop();
  diverged_ = true;
}

}  // namespace tiptoe::rooms
