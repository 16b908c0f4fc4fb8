#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tiptoe {

/// A list of the memory that a tick is going to touch.
///
/// A thread's rooms together outgrow the cache, so a tick would wait for its memory one line after
/// another. With the list it asks for all at once. Nothing is read through an entry, so one that is
/// missing or stale costs only time.
class HotMemory {
 public:
  void add(const auto& object) { add_bytes(&object, sizeof object); }
  void add_items(const auto& items) { add_bytes(items.data(), std::span(items).size_bytes()); }
  /// Where the next items go, in a buffer that is only added to.
  void add_end(const auto& items) { add_bytes(items.data() + items.size(), line_bytes); }

  void clear() { stretches_.clear(); }

  void prefetch() const {
    for (const auto& [first, end] : stretches_) {
      for (std::uintptr_t line = first; line < end; line += line_bytes) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): what it pointed to may be gone.
        __builtin_prefetch(reinterpret_cast<const void*>(line));
        // Without this, g++ 12 sees a loop with no effect and drops it.
        asm volatile("");
      }
    }
  }

 private:
  static constexpr std::size_t line_bytes = 64;

  struct Stretch {
    std::uintptr_t first;
    std::uintptr_t end;
  };

  void add_bytes(const void* start, std::size_t size) {
    const auto address = reinterpret_cast<std::uintptr_t>(start);
    if (size > 0) stretches_.push_back({address - address % line_bytes, address + size});
  }

  std::vector<Stretch> stretches_;
};

}  // namespace tiptoe
