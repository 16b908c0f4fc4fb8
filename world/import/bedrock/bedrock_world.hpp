#pragma once

#include <array>

#include "world/import/archive/file_tree.hpp"
#include "world/import/bedrock/subchunk.hpp"

namespace tiptoe::structures {

/// The first layer of a Bedrock world's overworld, or of a box in it, in the world's own
/// coordinates. It holds only what was stored, so it may be far larger than a Structure.
class BedrockWorld {
 public:
  /// `folder` holds db/, and is empty or ends in '/'. Refuses a world or a box with only air.
  BedrockWorld(const FileTree& tree, const std::string& folder, const std::optional<BlockBox>& box);

  /// Round all that is not air.
  const BlockBox& bounds() const { return bounds_; }
  const std::vector<StoredBlock>& palette() const { return palette_.blocks(); }
  /// How many blocks have each entry of the palette. Air is not counted.
  const std::vector<std::int64_t>& counts() const { return counts_; }
  const std::vector<std::string>& notes() const { return notes_; }

  /// Nothing where no chunk was ever made.
  std::optional<std::string> name_at(BlockPos at) const;
  /// What is in the bounds. Refuses more than a structure may hold.
  Structure to_structure() const;

 private:
  /// A subchunk's x, z and y, so that those of a column are neighbours.
  using Place = std::array<int, 3>;

  void for_each_block(const BlockBox& box, const auto& visit) const;
  void survey(const BlockBox& box);

  WorldPalette palette_;
  std::map<Place, Subchunk> subchunks_;
  BlockBox bounds_;
  std::vector<std::int64_t> counts_;
  std::vector<std::string> notes_;
};

}  // namespace tiptoe::structures
