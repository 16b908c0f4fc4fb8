#pragma once

#include <unordered_map>

#include "world/import/structure.hpp"

namespace tiptoe::structures {

/// The blocks of a whole world, each listed once.
class WorldPalette {
 public:
  /// `tag` is the NBT of one entry of a subchunk's palette.
  Structure::Cell cell_of(std::string_view tag);
  const std::vector<StoredBlock>& blocks() const { return blocks_; }

 private:
  std::vector<StoredBlock> blocks_;
  std::unordered_map<std::string, Structure::Cell> cells_;
};

/// The first layer of a cube of a Bedrock world, kept as tightly as it was stored.
class Subchunk {
 public:
  static constexpr int width = 16;

  /// Gives nothing for one from before Bedrock 1.2.13, whose blocks are numbered.
  static std::optional<Subchunk> parse(std::string_view bytes, WorldPalette& palette);

  /// `at` counts from its lowest corner. Void if it has no layer at all.
  Structure::Cell cell_at(BlockPos at) const {
    return cells_[index_at((at.x * width + at.z) * width + at.y)];
  }

 private:
  std::uint32_t index_at(unsigned place) const {
    if (bits_ == 0) return 0;
    const unsigned per_word = 32 / bits_;
    return (words_[place / per_word] >> (place % per_word * bits_)) & ((1U << bits_) - 1);
  }

  unsigned bits_ = 0;
  std::vector<std::uint32_t> words_;
  std::vector<Structure::Cell> cells_;
};

}  // namespace tiptoe::structures
