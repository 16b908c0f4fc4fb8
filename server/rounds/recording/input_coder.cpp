#include "server/rounds/recording/input_coder.hpp"

#include <algorithm>
#include <cassert>

namespace tiptoe::replay {
namespace {

enum StepBit { jump_bit = 1, sprint_bit = 2, crouch_bit = 4, interact_bit = 8, exact_bit = 16 };

constexpr int throw_bit = 16;  // Of an input's first byte.
constexpr std::size_t seats_per_mask = 8;
constexpr double stick_units = 127;
constexpr double longest_exact_move = 1e9;

std::optional<std::int8_t> in_stick_units(double move) {
  if (!(std::abs(move) <= 1)) return std::nullopt;
  const auto units = static_cast<std::int8_t>(floor_to_int(move * stick_units + 0.5));
  return units / stick_units == move ? std::optional(units) : std::nullopt;
}

std::uint8_t next_input_byte(protocol::Reader& reader) {
  std::uint8_t byte = 0;
  reader.get(byte);
  return byte;
}

}  // namespace

void InputCoder::write(std::span<const SeatInput> seats, protocol::Writer& writer) {
  assert(seats.size() == inputs_.size());
  for (std::size_t first = 0; first < seats.size(); first += seats_per_mask) {
    const std::size_t count = std::min(seats_per_mask, seats.size() - first);
    unsigned changed = 0;
    for (std::size_t bit = 0; bit < count; ++bit) {
      if (seats[first + bit] != inputs_[first + bit]) changed |= 1U << bit;
    }
    writer.put(static_cast<std::uint8_t>(changed));
    for (; changed != 0; changed &= changed - 1) {
      const std::size_t seat = first + std::countr_zero(changed);
      const SeatInput& input = inputs_[seat] = seats[seat];
      writer.put(static_cast<std::uint8_t>(static_cast<int>(input.presence) + 4 * input.step_count +
                                           (input.throw_at ? throw_bit : 0)));
      if (input.throw_at) writer.put(*input.throw_at);
      for (int step = 0; step < input.step_count; ++step) {
        write_step(input.steps[step], moves_[seat], writer);
      }
    }
  }
}

void InputCoder::write_step(const Input& step, Move& last, protocol::Writer& writer) {
  const auto x = in_stick_units(step.move_x);
  const auto z = in_stick_units(step.move_z);
  writer.put(static_cast<std::uint8_t>(
      (step.jump ? jump_bit : 0) | (step.sprint ? sprint_bit : 0) | (step.crouch ? crouch_bit : 0) |
      (step.interact ? interact_bit : 0) | (x && z ? 0 : exact_bit)));
  if (x && z) {
    writer.put(static_cast<std::uint8_t>(*x - last.x));
    writer.put(static_cast<std::uint8_t>(*z - last.z));
    last = {*x, *z};
  } else {
    writer.put(step.move_x);
    writer.put(step.move_z);
  }
}

bool InputCoder::read(protocol::Reader& reader) {
  for (std::size_t first = 0; first < inputs_.size(); first += seats_per_mask) {
    for (unsigned changed = next_input_byte(reader); changed != 0; changed &= changed - 1) {
      if (!read_seat(first + std::countr_zero(changed), reader)) return false;
    }
  }
  return !reader.failed();
}

bool InputCoder::read_seat(std::size_t seat, protocol::Reader& reader) {
  const std::uint8_t head = next_input_byte(reader);
  SeatInput input{static_cast<Presence>(head % 4),
                  static_cast<std::uint8_t>((head & ~throw_bit) / 4)};
  if ((head & throw_bit) != 0) {
    reader.get(input.throw_at.emplace());
    if (!(distance_between({}, *input.throw_at) <= 2 * longest_exact_move)) return false;
  }
  if (seat >= inputs_.size() || input.presence > Presence::present ||
      input.step_count > SeatInput::max_steps) {
    return false;
  }
  for (int step = 0; step < input.step_count; ++step) {
    if (!read_step(input.steps[step], moves_[seat], reader)) return false;
  }
  inputs_[seat] = input;
  return true;
}

bool InputCoder::read_step(Input& step, Move& last, protocol::Reader& reader) {
  const std::uint8_t bits = next_input_byte(reader);
  step.jump = (bits & jump_bit) != 0;
  step.sprint = (bits & sprint_bit) != 0;
  step.crouch = (bits & crouch_bit) != 0;
  step.interact = (bits & interact_bit) != 0;
  if ((bits & exact_bit) != 0) {
    reader.get(step.move_x);
    reader.get(step.move_z);
  } else {
    last.x = static_cast<std::int8_t>(last.x + next_input_byte(reader));
    last.z = static_cast<std::int8_t>(last.z + next_input_byte(reader));
    step.move_x = last.x / stick_units;
    step.move_z = last.z / stick_units;
  }
  return bits < 2 * exact_bit && std::abs(step.move_x) <= longest_exact_move &&
         std::abs(step.move_z) <= longest_exact_move;
}

}  // namespace tiptoe::replay
