#pragma once

#include <span>
#include <vector>

#include "common/hot_memory.hpp"
#include "minigames/input.hpp"
#include "protocol/wire.hpp"

// One tick's inputs are, for each eight seats, a byte with a bit for each seat whose input differs
// from its last, and then those inputs:
//
//   input   a byte: presence + 4 * steps; then each step
//   step    a byte: jump 1, sprint 2, crouch 4, interact 8, exact 16; then the move
//   move    when exact, two doubles. Otherwise x and z are n / 127, and two bytes hold how much
//           each n has changed, modulo 256
namespace tiptoe::replay {

/// Writes or reads a round's inputs, one tick after another.
class InputCoder {
 public:
  explicit InputCoder(std::size_t seats) : inputs_(seats), moves_(seats) {}

  void write(std::span<const SeatInput> seats, protocol::Writer& writer);
  /// False for bytes that `write` never makes.
  bool read(protocol::Reader& reader);

  /// Of the tick last written or read.
  std::span<const SeatInput> inputs() const { return inputs_; }
  void list_hot_memory(HotMemory& hot) const {
    hot.add_items(inputs_);
    hot.add_items(moves_);
  }

 private:
  struct Move {
    std::int8_t x = 0;
    std::int8_t z = 0;
  };

  static void write_step(const Input& step, Move& last, protocol::Writer& writer);
  static bool read_step(Input& step, Move& last, protocol::Reader& reader);
  bool read_seat(std::size_t seat, protocol::Reader& reader);

  std::vector<SeatInput> inputs_;
  std::vector<Move> moves_;
};

}  // namespace tiptoe::replay
