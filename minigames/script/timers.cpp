#include "minigames/script/timers.hpp"

#include <algorithm>
#include <utility>

namespace tiptoe::script {

int Timers::add(const Timer& timer) {
  ++count_;
  slots_.push_back({++last_handle_, timer});
  return last_handle_;
}

std::optional<Timer> Timers::cancel(int handle) {
  const auto slot = std::ranges::lower_bound(slots_, handle, {}, &Slot::handle);
  if (slot == slots_.end() || slot->handle != handle || !slot->timer) return std::nullopt;
  --count_;
  return std::exchange(slot->timer, std::nullopt);
}

std::optional<Timer> Timers::take_due(int tick) {
  while (next_slot_ < slots_.size()) {
    Slot& slot = slots_[next_slot_++];
    if (!slot.timer || slot.timer->due_tick > tick) continue;
    if (slot.timer->period_ticks == 0) return cancel(slot.handle);
    slot.timer->due_tick += slot.timer->period_ticks;
    return slot.timer;
  }
  next_slot_ = 0;
  if (count_ < std::ssize(slots_))
    std::erase_if(slots_, [](const Slot& slot) { return !slot.timer; });
  return std::nullopt;
}

}  // namespace tiptoe::script
