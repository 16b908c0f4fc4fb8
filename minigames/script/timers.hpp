#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "world/block.hpp"
#include "world/geometry.hpp"

namespace tiptoe::script {

struct Timer {
  struct Function {
    int reference;  ///< In Lua's registry.
  };
  struct SetBlock {
    BlockPos at;
    BlockId block;
  };

  int due_tick = 0;
  int period_ticks = 0;  ///< 0 for one that runs once.
  std::variant<Function, SetBlock> action{};
};

/// A script's timers. Those that are due together run in the order in which they were made.
class Timers {
 public:
  static constexpr int max_count = 4096;

  bool is_full() const { return count_ == max_count || last_handle_ == INT32_MAX; }
  /// Gives its handle.
  int add(const Timer& timer);
  /// Gives it back, if it was still to run.
  std::optional<Timer> cancel(int handle);
  /// Call it until it gives nothing. Timers may be added and cancelled between the calls.
  std::optional<Timer> take_due(int tick);

 private:
  struct Slot {
    int handle = 0;
    std::optional<Timer> timer;  // Erasing each at once would take long when many end together.
  };

  std::vector<Slot> slots_;  // By handle.
  std::size_t next_slot_ = 0;
  int count_ = 0;
  int last_handle_ = 0;
};

}  // namespace tiptoe::script
