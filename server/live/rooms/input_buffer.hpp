#pragma once

#include <utility>
#include <vector>

#include "common/hot_memory.hpp"
#include "minigames/input.hpp"
#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// One player's inputs on their way to the game.
///
/// Each tick earns one step. A step whose input is late is owed, not made up, and is taken once the
/// input comes, so jitter never moves a body off its predicted path. Nothing else earns steps, so a
/// flood moves no faster. After too long a gap the body goes on with no input. On the ground its
/// debt is then forgotten; in the air it is paid, or else gaps would slow a fall.
class InputBuffer {
 public:
  explicit InputBuffer(int tick_rate);

  /// Ignores an input that is not newer than the last.
  void push(const protocol::PlayerInput& input);
  /// The client means to send nothing for a while, so the gap is no delay and runs up no debt.
  void rest() { resting_ = true; }
  void throw_at(Vec3 target) { throw_at_ = target; }
  std::optional<Vec3> take_throw() { return std::exchange(throw_at_, std::nullopt); }
  /// This tick's steps, for a player who has been teleported so many times.
  SeatInput take(int teleports, bool on_ground);
  /// Drops all that waits, while there is nobody to move.
  void discard();

  int size() const { return size_; }
  /// The newest input that was applied or dropped.
  std::uint32_t last_number() const { return last_number_; }
  /// Whether the steps have differed from the client's since the last call.
  bool take_diverged() { return std::exchange(diverged_, false); }
  void list_hot_memory(HotMemory& hot) const { hot.add_items(ring_); }

 private:
  int capacity() const { return static_cast<int>(ring_.size()); }
  protocol::PlayerInput pop();
  void drop_oldest();
  SeatInput step_without_input(int teleports, bool on_ground);

  int max_owed_steps_;
  int patience_ticks_;
  std::vector<protocol::PlayerInput> ring_;
  std::optional<Vec3> throw_at_;
  int first_ = 0;
  int size_ = 0;
  protocol::PlayerInput newest_;
  std::uint32_t last_number_ = 0;
  int owed_steps_ = 0;
  int backed_up_ticks_ = 0;
  bool flowing_ = false;
  bool resting_ = false;
  bool has_stood_ = false;
  bool diverged_ = false;
};

}  // namespace tiptoe::rooms
