#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/block.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {

/// What one entry of a file's palette becomes in a map.
struct Translation {
  enum class Kind : std::uint8_t { block, air, keep };

  Kind kind = Kind::block;
  /// Named as stored, with any states that change it in brackets: "minecraft:planks[spruce]".
  /// A block that is left out has one too, for a map that asks for it back.
  BlockType type{};
  std::string approximation{};  ///< How it differs from the original. Empty if it does not.
  bool unknown = false;
  Orientation orientation{};  ///< Of the type's halves.
};

Translation translate(const StoredBlock& block, Format format);

/// One way in which a structure comes out differently from its file.
struct Approximation {
  std::string what;
  bool unknown = false;
  std::map<std::string, std::int64_t> counts{};  ///< By name as stored.
};

/// Covers every block that the structure uses. `translations` has one for each palette entry.
std::vector<Approximation> list_approximations(const Structure& structure,
                                               const std::vector<Translation>& translations);
/// The same, given how many blocks have each entry.
std::vector<Approximation> list_approximations(const std::vector<StoredBlock>& palette,
                                               const std::vector<std::int64_t>& counts,
                                               const std::vector<Translation>& translations);

std::vector<Translation> translate_palette(const Structure& structure);

/// Such as "a full block: minecraft:oak_stairs (3), minecraft:chest (1)".
std::string describe(const Approximation& approximation);

/// A line for each approximation, and then the structure's own notes.
std::vector<std::string> describe_changes(const Structure& structure,
                                          const std::vector<Translation>& translations);

}  // namespace tiptoe::structures
