#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/block.hpp"
#include "world/geometry.hpp"

namespace tiptoe {

/// 16 x 16 x 16 blocks, each stored as an index into a palette, in as few bits as it needs.
class Section {
 public:
  static constexpr int edge = 16;
  static constexpr int volume = edge * edge * edge;

  /// Where a block lies in its section: x runs fastest, then z, then y.
  static int index_of(BlockPos at) { return ((at.y & 15) << 8) | ((at.z & 15) << 4) | (at.x & 15); }

  BlockId get(int index) const { return palette_[entry_at(index)]; }
  void set(int index, BlockId block);

  /// Every block that the section holds, and perhaps some that were overwritten.
  std::span<const BlockId> palette() const { return palette_; }
  /// Keeps in the palette only what it holds, in order of first use. Sections with the same blocks
  /// are then equal, whatever was done to them.
  void repack();
  /// `new_ids` is indexed by the old ones.
  void renumber(std::span<const BlockId> new_ids);
  int bits_per_block() const { return bits_; }

  bool operator==(const Section&) const = default;
  std::size_t hash() const;

 private:
  unsigned entry_at(int index) const {
    if (bits_ == 0) return 0;
    const int bit = index * bits_;
    return (words_[bit / 64] >> (bit % 64)) & ((1U << bits_) - 1);
  }
  void put_entry(int index, unsigned entry);
  void widen();

  std::vector<BlockId> palette_{air_block};
  std::vector<std::uint64_t> words_;
  int bits_ = 0;  // A power of two, so that no entry spans two words.
};

}  // namespace tiptoe
