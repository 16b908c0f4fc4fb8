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

void Section::repack() {
  constexpr unsigned unused = ~0U;
  std::vector<unsigned> new_entries(palette_.size(), unused);
  Section packed;
  packed.palette_.clear();
  for (int index = 0; index < volume && packed.palette_.size() < palette_.size(); ++index) {
    const unsigned entry = entry_at(index);
    if (new_entries[entry] != unused) continue;
    new_entries[entry] = packed.palette_.size();
    packed.palette_.push_back(palette_[entry]);
  }
  if (packed.palette_ == palette_) return;

  while ((packed.palette_.size() - 1) >> packed.bits_ != 0) packed.widen();
  for (int index = 0; index < volume && packed.bits_ > 0; ++index)
    packed.put_entry(index, new_entries[entry_at(index)]);
  *this = std::move(packed);
}

std::size_t Section::hash() const {
  const auto hash_of = [](const auto& values) {
    const auto bytes = std::as_bytes(std::span(values));
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  };
  return hash_of(palette_) ^ hash_of(words_);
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
