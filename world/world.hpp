#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "world/block.hpp"
#include "world/geometry.hpp"
#include "world/section.hpp"

namespace tiptoe {

/// A 16 by 16 column of blocks, in units of 16 blocks.
struct ChunkPos {
  int x = 0;
  int z = 0;

  bool operator==(const ChunkPos&) const = default;
};

/// The blocks of a map. Every chunk that the bounds touch is loaded, and one that is not loaded
/// stops both movement and sight. A copy shares its sections until it changes one.
class World {
 public:
  static constexpr int max_width = 2048;  ///< Of the bounds, on x and on z.
  static constexpr int max_height = 512;
  static constexpr int max_coordinate = 100'000;

  /// All air. The caller has checked `bounds` against the limits above.
  World(BlockRegistry blocks, BlockBox bounds);

  const BlockRegistry& blocks() const { return *blocks_; }
  /// Adds a type that no block has yet. Gives nothing when there are too many.
  std::optional<BlockId> define(BlockType type);
  const BlockBox& bounds() const { return bounds_; }
  /// The sections that the bounds touch, in units of 16 blocks.
  const BlockBox& section_bounds() const { return section_bounds_; }

  /// Whatever lies outside the bounds is left out.
  void set(BlockPos at, BlockId block);
  void fill(BlockBox box, BlockId block);
  void unload(ChunkPos chunk);
  /// For whoever builds a large world, to call as often as they like. Now and then it stores equal
  /// sections once, so that memory follows what differs.
  void keep_compact() {
    if (new_sections_ > new_sections_allowed_) share_equal_sections();
  }
  /// Numbers the types that are placed from 1, by name. Worlds with the same blocks then have the
  /// same ids for them, whatever other types each one knows. Equal sections are left as one.
  void number_blocks_by_name();

  bool is_loaded(ChunkPos chunk) const;
  /// Null only where all is air. Equal sections may have the same address.
  const Section* section(BlockPos section_pos) const;
  BlockId block_at(BlockPos at) const;
  const BlockType& type_at(BlockPos at) const { return blocks()[block_at(at)]; }

  /// In any part of its cell.
  bool stops_sight(BlockPos at) const { return stored_at(at).opaque[Section::index_of(at)]; }

  /// How far up its cell a block stops movement: 0, 0.5 or 1.
  double solid_height(BlockPos at) const {
    const Stored& stored = stored_at(at);
    const int index = Section::index_of(at);
    if (!stored.solid[index]) return 0;
    return stored.slab[index] ? 0.5 : 1;
  }

  /// Whether some block fills only halves of its cell. Rays and bodies then go by eighths of
  /// blocks, whose positions count half blocks.
  bool has_halves() const { return has_halves_; }
  bool eighth_stops_sight(BlockPos eighth) const {
    return stops_sight(eighth >> 1) && fills(type_at(eighth >> 1).halves, eighth);
  }
  bool eighth_stops_movement(BlockPos eighth) const {
    const Stored& stored = stored_at(eighth >> 1);
    const int index = Section::index_of(eighth >> 1);
    if (!stored.solid[index]) return false;
    if (stored.slab[index]) return fills(half::down, eighth);
    return fills(blocks()[stored.section.get(index)].halves, eighth);
  }

 private:
  static bool fills(Halves halves, BlockPos eighth) {
    return halves == 0 || (halves & halves_round(eighth)) != 0;
  }

  // Rays and bodies ask about far more blocks than anything else, so their answers are kept as
  // bits.
  struct Stored {
    Section section;
    std::bitset<Section::volume> opaque;
    std::bitset<Section::volume> solid;
    std::bitset<Section::volume> slab;
  };

  // Sections are shared a page at a time, so that copying even a large world copies little.
  static constexpr std::size_t page_sections = 64;
  using Page = std::array<std::shared_ptr<Stored>, page_sections>;

  static const std::shared_ptr<Stored>& empty_section();
  static const std::shared_ptr<Stored>& unloaded_section();

  std::size_t slot_of(BlockPos section_pos) const {
    const BlockPos from_corner = section_pos - section_bounds_.min;
    return (from_corner.x * section_counts_.z + from_corner.z) * section_counts_.y + from_corner.y;
  }

  const std::shared_ptr<Stored>& shared_at(std::size_t slot) const {
    return (*pages_[slot / page_sections])[slot % page_sections];
  }
  /// In a page that is this world's alone.
  std::shared_ptr<Stored>& own_slot(std::size_t slot);
  Stored& own_section(std::size_t slot);
  /// Puts `replacement_of(stored)` in the place of each section, asking once for one that is
  /// shared.
  void replace_sections(const auto& replacement_of);
  void share_equal_sections();

  const Stored& stored_at(BlockPos at) const {
    const BlockPos section_pos{at.x >> 4, at.y >> 4, at.z >> 4};
    if (section_bounds_.contains(section_pos)) [[likely]] {
      return *shared_at(slot_of(section_pos));
    }
    return is_loaded({section_pos.x, section_pos.z}) ? *empty_section() : *unloaded_section();
  }

  std::shared_ptr<BlockRegistry> blocks_;
  BlockBox bounds_;
  BlockBox section_bounds_;
  BlockPos section_counts_;
  std::vector<std::shared_ptr<Page>> pages_;
  bool has_halves_ = false;
  // Since equal ones were last shared.
  static constexpr std::size_t least_sections_allowed = 8192;
  std::size_t new_sections_ = 0;
  std::size_t new_sections_allowed_ = least_sections_allowed;
};

}  // namespace tiptoe
