#include <fmt/format.h>

#include <glm/common.hpp>

#include "config/map/limits.hpp"
#include "config/map/plan.hpp"
#include "config/map/turned_types.hpp"

namespace tiptoe::config {
namespace {

/// A quarter turn takes +z to -x, as yaw does.
BlockPos turned(BlockPos offset, int quarter_turns) {
  for (int turn = 0; turn < quarter_turns % 4; ++turn) offset = {-offset.z, offset.y, offset.x};
  return offset;
}

/// Where a prefab's own coordinates lie in the world.
struct Frame {
  BlockPos origin{};
  int quarter_turns = 0;
  std::size_t depth = 0;

  BlockPos to_world(BlockPos local) const { return origin + turned(local, quarter_turns); }
  BlockPos to_local(BlockPos at) const { return turned(at - origin, 4 - quarter_turns); }
};

std::uint64_t mix_into(std::uint64_t hash, std::uint32_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 32);
}

std::uint64_t hash_of_name(std::string_view name) {
  std::uint64_t hash = 1;
  for (const unsigned char letter : name) hash = mix_into(hash, letter);
  return hash;
}

/// In [0, 1). Changing this would change every map that uses "chance".
double luck_at(BlockPos at, std::uint64_t hash) {
  for (const int value : {at.x, at.y, at.z, 0}) hash = mix_into(hash, value);
  return static_cast<double>(hash >> 11) * 0x1p-53;
}

/// Each method gives false once it has reported that a limit was reached.
class Painter {
 public:
  Painter(const Plan& plan, World& world) : plan_(plan), world_(world), turned_(world) {}

  bool paint_all(const std::vector<Fill>& fills, const Frame& frame) {
    for (const Fill& fill : fills) {
      const auto paint_one = [&](const auto& what) { return paint(what, fill.source, frame); };
      if (!std::visit(paint_one, fill.what)) return false;
      world_.keep_compact();
      if (turned_.overflowed()) {
        fill.source.reject(fmt::format("its turned stairs make over the limit of {} block types",
                                       BlockRegistry::max_types));
        return false;
      }
    }
    return true;
  }

 private:
  /// Even a fill that places nothing takes time, and nested prefabs multiply it.
  static constexpr std::int64_t least_work = 8;

  bool spend(std::int64_t blocks, const Field& source) {
    work_ += std::max(blocks, least_work);
    if (work_ <= max_painted_blocks) return true;
    source.reject(
        fmt::format("the fills up to here cover over the limit of {} blocks", max_painted_blocks));
    return false;
  }

  bool paint(const Solid& solid, const Field& source, const Frame& frame) {
    const BlockBox bounds =
        BlockBox::between(frame.to_local(world_.bounds().min), frame.to_local(world_.bounds().max));
    const BlockBox box{glm::max(solid.extent.min, bounds.min),
                       glm::min(solid.extent.max, bounds.max)};
    const BlockPos size = glm::max(box.size(), 0);
    const std::int64_t volume = std::int64_t{size.x} * size.y * size.z;
    if (!spend(volume, source)) return false;
    if (volume == 0) return true;

    const BlockId block = turned_.of(solid.block, {frame.quarter_turns});
    if (solid.shape == SolidShape::box && !solid.hollow && !solid.replace && solid.chance == 1) {
      world_.fill(BlockBox::between(frame.to_world(box.min), frame.to_world(box.max)), block);
      return true;
    }
    const std::uint64_t salt = hash_of_name(world_.blocks()[solid.block].name);
    box.for_each([&](BlockPos at) {
      if (solid.covers(at)) put(solid, frame.to_world(at), block, salt);
    });
    return true;
  }

  void put(const Solid& solid, BlockPos at, BlockId block, std::uint64_t salt) {
    if (solid.replace && turned_.original_of(world_.block_at(at)) != *solid.replace) return;
    if (solid.chance < 1 && luck_at(at, salt) >= solid.chance) return;
    world_.set(at, block);
  }

  void put(const Stamp& stamp, const Field& source, const Frame& frame) {
    std::int64_t outside = 0;
    stamp.for_each_block([&](BlockPos offset, BlockId block, Orientation orientation) {
      const BlockPos at = frame.to_world(offset);
      if (block != air_block && !world_.bounds().contains(at)) ++outside;
      orientation.quarter_turns += frame.quarter_turns;
      world_.set(at, turned_.of(block, orientation));
    });
    if (outside == 0) return;
    source.diagnostics().note(fmt::format("{}: blocks outside the bounds: {} left out",
                                          source.document().place_of(source.node().entry),
                                          outside));
  }

  bool paint(const Placement& placement, const Field& source, const Frame& outer) {
    if (outer.depth == max_prefab_depth) {
      source.reject(fmt::format("prefabs are nested over the limit of {} deep", max_prefab_depth));
      return false;
    }
    for (const BlockPos place : placement.places) {
      const Frame frame{outer.to_world(place), (outer.quarter_turns + placement.quarter_turns) % 4,
                        outer.depth + 1};
      if (!spend(placement.stamp ? placement.stamp->block_count : 0, source)) return false;
      if (placement.stamp) {
        put(*placement.stamp, source, frame);
        world_.keep_compact();
      } else if (!paint_all(plan_.prefabs.at(placement.prefab), frame)) {
        return false;
      }
    }
    return true;
  }

  const Plan& plan_;
  World& world_;
  TurnedTypes turned_;
  std::int64_t work_ = 0;
};

}  // namespace

void paint(const Plan& plan, World& world) { Painter(plan, world).paint_all(plan.fills, {}); }

}  // namespace tiptoe::config
