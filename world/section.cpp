#include "world/section.hpp"

#include <algorithm>

namespace tiptoe {

void Section::set(int index, BlockId block) {
  const auto entry = static_cast<unsigned>(std::ranges::find(palette_, block) - palette_.begin());
  if (entry == palette_.size()) {
    palette_.push_back(block);
    if (entry >> bits_ != 0) widen();
  }
  if (bits_ > 0) put_entry(index, entry);
}

bool Section::holds(BlockId block) const {
  for (int index = 0; index < volume; ++index) {
    if (get(index) == block) return true;
  }
  return false;
}

void Section::renumber(std::span<const BlockId> new_ids) {
  for (BlockId& block : palette_) block = new_ids[block];
}

void Section::put_entry(int index, unsigned entry) {
  const int bit = index * bits_;
  const std::uint64_t mask = (std::uint64_t{1} << bits_) - 1;
  std::uint64_t& word = words_[bit / 64];
  word = (word & ~(mask << (bit % 64))) | (std::uint64_t{entry} << (bit % 64));
}

void Section::widen() {
  const Section narrow = *this;
  bits_ = std::max(1, bits_ * 2);
  words_.assign(volume * bits_ / 64, 0);
  if (narrow.bits_ == 0) return;
  for (int index = 0; index < volume; ++index) put_entry(index, narrow.entry_at(index));
}

}  // namespace tiptoe
