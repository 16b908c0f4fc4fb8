#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/halves.hpp"

namespace tiptoe {

/// An index into a map's BlockRegistry.
using BlockId = std::uint16_t;
inline constexpr BlockId air_block = 0;

/// How a block is drawn. To movement a slab is half a block high and the others fill their cell;
/// to sight they all do.
enum class BlockShape : std::uint8_t { cube, slab, plant, fence, liquid };
inline constexpr auto block_shape_names =
    std::to_array<std::string_view>({"cube", "slab", "plant", "fence", "liquid"});

/// The patterns that the client can paint in a block's colours.
inline constexpr auto block_texture_names = std::to_array<std::string_view>(
    {"plain", "grass",  "soil",  "stone", "bricks", "planks", "creaky",
     "bark",  "leaves", "bush",  "spots", "glass",  "bars",   "crate",
     "tiles", "carpet", "metal", "water", "flower", "tuft",   "glow"});

struct BlockType {
  std::string name;
  bool stops_movement = true;
  bool stops_sight = true;
  bool creaks = false;
  BlockShape shape = BlockShape::cube;
  std::string texture = "plain";
  std::uint32_t color = 0x999999;      ///< 0xRRGGBB.
  std::uint32_t top_color = 0x999999;  ///< Of the upper face, or of a plant's bloom.
  Halves halves = 0;  ///< Where set, it stops movement and sight only there, whatever its shape.

  /// The nearest to it, for whatever knows nothing of halves.
  BlockShape rough_shape() const {
    if (halves == 0) return shape;
    return halves == half::down ? BlockShape::slab : BlockShape::cube;
  }
  bool operator==(const BlockType&) const = default;
};

/// The block types that one map can use. Air is always the first.
class BlockRegistry {
 public:
  static constexpr std::size_t max_types = 4096;

  /// Holds the built-in types.
  BlockRegistry();

  /// Adds a type, or replaces the one with its name. Gives nothing when the registry is full.
  std::optional<BlockId> define(BlockType type);
  std::optional<BlockId> find(std::string_view name) const;

  /// `order` holds every id once, and air first.
  void reorder(std::span<const BlockId> order);

  const BlockType& operator[](BlockId id) const { return types_[id]; }
  std::span<const BlockType> types() const { return types_; }

 private:
  std::vector<BlockType> types_;
};

}  // namespace tiptoe
