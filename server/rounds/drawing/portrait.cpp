#include "server/rounds/drawing/portrait.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>

#include "minigames/devices/wiring.hpp"
#include "server/rounds/drawing/figurines.hpp"

namespace tiptoe {
namespace {

constexpr Color dusk = 0x2a2447;
constexpr Color moonlight = 0x161c48;
constexpr Color lamplight = 0xffd878;
constexpr double least_span = 32;
constexpr double most_span = 64;
constexpr double most_scale = 4;  ///< For a map whose players are taller than usual.
constexpr int layers_below = 4;
constexpr int layers_above = 20;

Vec3 first_post(const Map& map) {
  if (!map.guards.empty()) return map.guards.front().position;
  return map.objectives.empty() ? map.spawn : map.objectives.front().position;
}

/// From behind the player, with the first guard in it for certain and the spawn if that fits.
Diorama::View view_of(const config::Game& game) {
  const Map& map = *game.map;
  const Vec3 post = first_post(map);
  const double apart = flat_distance(map.spawn, post);
  const double scale = std::clamp(game.rules->stage().player.height / 1.8, 1.0, most_scale);
  const double span = std::clamp(1.7 * apart, scale * least_span, scale * most_span);
  const double yaw_deg = yaw_of(post - map.spawn);
  // Games that share a map are told apart by the side from which it is seen.
  constexpr auto turns_deg = std::to_array<double>({-32, 52, 32, -52});
  const std::size_t turn = std::accumulate(game.name.begin(), game.name.end(), std::size_t{0});
  Vec3 middle = post - direction_of(yaw_deg) * std::min(0.4 * apart, 0.15 * span);
  const auto [min, max] = map.world.bounds();
  for (const int axis : {0, 2}) {
    const int inset = std::min(static_cast<int>(0.2 * span), (max[axis] - min[axis]) / 2);
    middle[axis] = std::clamp<double>(middle[axis], min[axis] + inset, max[axis] - inset);
  }
  return {.middle = middle,
          .yaw_deg = 90 * std::round(yaw_deg / 90) + turns_deg[turn % turns_deg.size()],
          .span = span};
}

/// The blocks that are drawn. A roof is taken off, and so is what would hide the scene from the
/// front.
class Cutaway {
 public:
  Cutaway(const Map& map, const Diorama::View& view)
      : world_(map.world), ahead_(direction_of(view.yaw_deg)), middle_(view.middle) {
    const int reach = static_cast<int>(0.75 * view.span);
    const BlockPos centre = block_containing(view.middle);
    const BlockBox& bounds = world_.bounds();
    box_ = {glm::max(bounds.min, centre - BlockPos(reach, layers_below, reach)),
            glm::min(bounds.max, centre + BlockPos(reach, layers_above, reach))};
    head_y_ = std::max(centre.y, floor_to_int(map.spawn.y)) + 2;
    for (BlockPos at(centre.x, head_y_, centre.z); at.y <= box_.max.y; ++at.y) {
      const BlockPos over_post = block_containing({first_post(map).x, at.y, first_post(map).z});
      if (world_.block_at(at) != air_block && world_.block_at(over_post) != air_block)
        box_.max.y = at.y - 1;
    }
  }

  const BlockBox& box() const { return box_; }

  bool has(BlockPos at) const {
    if (!box_.contains(at) || world_.block_at(at) == air_block) return false;
    const double away = (at.x - middle_.x) * ahead_.x + (at.z - middle_.z) * ahead_.z;
    return at.y <= head_y_ || away > 0;
  }
  bool fills(BlockPos at) const {
    return has(at) && world_.type_at(at).rough_shape() == BlockShape::cube;
  }
  bool is_buried(BlockPos at) const {
    return fills({at.x, at.y + 1, at.z}) && fills({at.x + (ahead_.x > 0 ? -1 : 1), at.y, at.z}) &&
           fills({at.x, at.y, at.z + (ahead_.z > 0 ? -1 : 1)});
  }
  bool is_shaded(BlockPos at) const {
    constexpr int longest_shadow = 6;
    for (int step = 1; step <= longest_shadow; ++step) {
      if (fills({at.x + step, at.y + step, at.z + step / 2})) return true;
    }
    return false;
  }

 private:
  const World& world_;
  Vec3 ahead_;
  Vec3 middle_;
  BlockBox box_;
  int head_y_ = 0;
};

BlockType as_lit(BlockType type, const Night& night, BlockPos at) {
  if (!night.has_fallen() || type.texture == "glow") return type;
  const bool dark = night.is_dark_at(Vec3(at) + 0.5);
  for (Color* color : {&type.color, &type.top_color}) {
    *color = dark ? blended(*color, moonlight, 0.68) : blended(*color, lamplight, 0.55);
  }
  return type;
}

void draw_block(Diorama& diorama, const BlockType& type, BlockPos at, bool is_shaded) {
  constexpr auto sizes =
      std::to_array<Vec3>({{1, 1, 1}, {1, 0.5, 1}, {0.3, 0.4, 0.3}, {0.35, 1, 0.35}, {1, 0.85, 1}});
  static_assert(sizes.size() == block_shape_names.size());
  const unsigned grain = (static_cast<unsigned>(at.x) * 73'856'093U ^
                          static_cast<unsigned>(at.y + 31 * at.z) * 19'349'663U) >>
                         13;
  // Grain on blocks of a few pixels is lost on the eye, and only swells the file.
  const double dim = diorama.pixels_per_block() < 10 ? 0 : 0.025 * (grain % 3);
  diorama.draw({.base = {at.x + 0.5, at.y, at.z + 0.5},
                .size = sizes[static_cast<std::size_t>(type.rough_shape())],
                .side = blended(type.color, dusk, dim),
                .top = blended(type.top_color, dusk, dim + (is_shaded ? 0.22 : 0))});
}

}  // namespace

Canvas draw_portrait(const config::Game& game, Pixel size) {
  const Diorama::View view = view_of(game);
  Diorama diorama(size, dusk, view);
  draw_figurines(diorama, *game.map, game.rules->stage());
  const Cutaway cutaway(*game.map, view);
  const auto [min, max] = cutaway.box();
  const Night night = sight_by_lights(game.rules->stage(), *game.map).night;
  for (int y = max.y; y >= min.y; --y) {
    for (int x = min.x; x <= max.x; ++x) {
      for (int z = min.z; z <= max.z; ++z) {
        const BlockPos at(x, y, z);
        if (!cutaway.has(at) || cutaway.is_buried(at) || !diorama.shows(at)) continue;
        draw_block(diorama, as_lit(game.map->world.type_at(at), night, at), at,
                   cutaway.is_shaded(at));
      }
    }
  }
  return diorama.canvas();
}

}  // namespace tiptoe
