#pragma once

#include <atomic>
#include <cstddef>

namespace tiptoe::rooms {

/// How busy one thread is, as a share of its time. That thread writes it, and any may read it.
class LoadGauge {
 public:
  /// Takes in the share of its time that one tick of so many rooms took. Those of them that are
  /// `deserted` cost next to nothing, and are left out of each count.
  void note_tick(double share, std::size_t rooms, int deserted, int tick_rate);

  double load() const { return load_; }
  /// The load to expect with so many rooms. `load` lags, and would let a rush of rooms through.
  double load_with(int rooms) const;

 private:
  std::atomic<int> deserted_ = 0;
  std::atomic<double> load_ = 0;
  std::atomic<double> room_cost_ = 0;  ///< The most that a room has lately added to the load.
  double rooms_ = 0;                   ///< Averaged over the same time as the load.
};

}  // namespace tiptoe::rooms
