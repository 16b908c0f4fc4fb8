#pragma once

#include <span>
#include <string>

#include "common/hot_memory.hpp"
#include "minigames/minigame.hpp"

namespace tiptoe::rounds {

class RoundEncoder;

/// Follows one round, on its room's thread. It is destroyed when the round ends or is cut short.
class RoundObserver {
 public:
  virtual ~RoundObserver() = default;

  /// What the results link to, or empty.
  virtual std::string replay_id() const = 0;
  /// Before the tick in which the seat is joined, and on a change of name.
  virtual void name_seat(int seat, const std::string& name) = 0;
  /// `encoder` has been advanced to `state`, and saw every tick before it.
  virtual void record_tick(std::span<const SeatInput> seats, const RoundState& state,
                           const RoundEncoder& encoder) = 0;
  virtual void list_hot_memory(HotMemory& hot) const = 0;
};

}  // namespace tiptoe::rounds
