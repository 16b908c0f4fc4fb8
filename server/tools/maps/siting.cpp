#include "server/tools/maps/siting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "config/map/boxes.hpp"
#include "config/map/limits.hpp"
#include "minigames/navigation/path_search.hpp"
#include "server/tools/heatmap/standing_places.hpp"

namespace tiptoe::maps {
namespace {

constexpr Vec3 to_block_centre{0.5, 0, 0.5};
constexpr Vec3 meadow_corner{-0.5, 0, -0.5};
constexpr int player_layers = 2;
constexpr int least_places_in_a_room = 9;
constexpr int widest_room_blocks = 32;
/// A layer of ground may have a pond or a well in it.
constexpr double least_solid_share_of_ground = 0.9;

/// A structure, with its blocks as a map would have them.
class Site {
 public:
  Site(const structures::Structure& structure, const structures::BlockChoices& blocks,
       const BlockRegistry& registry)
      : structure_(structure), blocks_(blocks), registry_(registry), size_(structure.size) {}

  double distance_to_middle(Vec3 place) const { return flat_distance(place, middle()); }

  /// How many whole layers lie under whatever is built on them.
  int ground_layers() const {
    const double least_solids = least_solid_share_of_ground * size_.x * size_.z;
    int layers = 0;
    while (solids_in(layers) >= least_solids) ++layers;
    return solids_in(layers) > 0 ? layers : 0;
  }

  /// Where land that was cut out of a world meets the meadow best: its usual height round the edge.
  int surface_layers() const {
    std::vector<int> heights;
    BlockBox{{}, {size_.x - 1, 0, size_.z - 1}}.for_each([&](BlockPos at) {
      if (at.x > 0 && at.z > 0 && at.x < size_.x - 1 && at.z < size_.z - 1) return;
      at.y = size_.y - 1;
      while (at.y >= 0 && !is_surface(at)) --at.y;
      heights.push_back(at.y + 1);
    });
    std::ranges::sort(heights);
    return heights[heights.size() / 2];
  }

  /// Whether what stays above the grass is more than a map can hold.
  bool is_too_intricate(int depth) const {
    const BlockBox kept{{0, std::max(0, depth - 1), 0}, size_ - 1};
    const auto block = [&](BlockPos at) { return block_at(at); };
    return config::merged_boxes(kept, block, config::max_fills).size() > config::max_fills;
  }

  Siting sunk(int depth) const {
    const FloorPlan plan(on_meadow(depth, player_layers), PlayerSettings().size(), 0);
    PathSearch search(plan, meadow_corner, middle(), 0);
    search.advance(World::max_width * World::max_width);
    const Vec3 rope = search.corners().back();
    return {depth, rope, is_indoors(rope, depth)};
  }

  /// Whether feet on the meadow's scale have a roof over them and walls on three sides.
  bool is_indoors(Vec3 feet, int depth) const {
    const BlockPos head = block_containing(raised(feet, depth + 1.01));
    constexpr std::array<BlockPos, 4> sides{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    const auto meets_block = [&](BlockPos way) {
      for (int step = 1; step <= widest_room_blocks; ++step) {
        if (is_solid(head + way * step)) return true;
      }
      return false;
    };
    return meets_block({0, 1, 0}) && std::ranges::count_if(sides, meets_block) >= 3;
  }

  /// Whether a layer has more indoor places than the nooks of a statue, on a floor of its own.
  bool has_room_in(int layer) const {
    int places = 0;
    for (int z = 0; z < size_.z; ++z) {
      for (int x = 0; x < size_.x; ++x) {
        const bool can_stand = (layer == 0 || is_solid({x, layer - 1, z})) &&
                               !is_solid({x, layer, z}) && !is_solid({x, layer + 1, z});
        if (can_stand && is_indoors({x, 0, z}, layer) && ++places == least_places_in_a_room)
          return true;
      }
    }
    return false;
  }

  /// By walking, jumping and dropping.
  bool can_be_entered(int depth) const {
    const int layers = std::min(size_.y - depth + player_layers, World::max_height - 1);
    const Map map{.world = on_meadow(depth, layers), .spawn = meadow_corner};
    bool entered = false;
    heatmap::find_standing_places(map, {}).for_each([&](int, int, const std::optional<Vec3>& feet) {
      entered = entered || (feet && is_indoors(*feet, depth));
    });
    return entered;
  }

 private:
  Vec3 middle() const { return Vec3(size_.x / 2, 0, size_.z / 2) + to_block_centre; }

  BlockId block_at(BlockPos at) const {
    if (!structure_.contains(at)) return air_block;
    const auto cell = structure_.cells[structure_.index_of(at)];
    return cell == structures::Structure::void_cell ? air_block : blocks_[cell].value_or(air_block);
  }

  bool is_solid(BlockPos at) const { return registry_[block_at(at)].stops_movement; }

  bool is_surface(BlockPos at) const {
    const BlockType& type = registry_[block_at(at)];
    return type.shape == BlockShape::liquid || (type.stops_movement && type.texture != "leaves");
  }

  int solids_in(int layer) const {
    int count = 0;
    for (int z = 0; z < size_.z; ++z) {
      for (int x = 0; x < size_.x; ++x) count += is_solid({x, layer, z}) ? 1 : 0;
    }
    return count;
  }

  /// The grass, a block wider than the structure all round, and some layers over it.
  World on_meadow(int depth, int layers) const {
    const BlockBox grass{{-1, -1, -1}, {size_.x, -1, size_.z}};
    World world(registry_, {grass.min, {size_.x, layers - 1, size_.z}});
    world.fill(grass, *registry_.find("grass"));
    for (int y = -1; y < layers; ++y) {
      for (int z = 0; z < size_.z; ++z) {
        for (int x = 0; x < size_.x; ++x) {
          const BlockId block = block_at({x, y + depth, z});
          if (block != air_block) world.set({x, y, z}, block);
        }
      }
    }
    return world;
  }

  const structures::Structure& structure_;
  const structures::BlockChoices& blocks_;
  const BlockRegistry& registry_;
  BlockPos size_;
};

}  // namespace

Result<Siting> choose_siting(const structures::Structure& structure,
                             const structures::BlockChoices& blocks,
                             const BlockRegistry& registry) {
  const Site site(structure, blocks, registry);
  const bool is_land = structure.format == structures::Format::mcworld;
  // A building's own floor need not cover its box, so one layer is always worth trying.
  const int ground_layers = is_land
                                ? site.surface_layers()
                                : std::min(std::max(1, site.ground_layers()), structure.size.y - 1);
  if (site.is_too_intricate(ground_layers)) {
    return fail(fmt::format(
        "it is too intricate: its blocks make over the limit of {} boxes; import a smaller part",
        config::max_fills));
  }
  if (is_land) return site.sunk(ground_layers);
  Siting best = site.sunk(0);
  for (int depth = 1; depth <= ground_layers; ++depth) {
    const Siting deeper = site.sunk(depth);
    if (site.distance_to_middle(deeper.rope) < site.distance_to_middle(best.rope)) best = deeper;
  }
  if (best.rope_is_indoors || site.can_be_entered(best.depth)) return best;

  // Its door may be over a cellar, or on stilts.
  for (int depth = best.depth; depth < structure.size.y; ++depth) {
    if (!site.has_room_in(depth)) continue;
    const Siting deeper = site.sunk(depth);
    if (deeper.rope_is_indoors) return deeper;
    best.shut = true;
  }
  return best;
}

}  // namespace tiptoe::maps
