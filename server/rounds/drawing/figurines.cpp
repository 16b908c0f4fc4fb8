#include "server/rounds/drawing/figurines.hpp"

#include <span>

#include "minigames/devices/wiring.hpp"

namespace tiptoe {
namespace {

/// A figurine faces +z and is about 1 high. A part off its middle has a twin on the other side.
struct FigurinePart {
  Vec3 base;
  Vec3 size;
  Color color;
};

constexpr Color ginger = 0xffa03a;
constexpr Color cream = 0xfff0d6;
constexpr Color ink = 0x3a2018;
constexpr Color skin = 0xffd9b0;
constexpr Color gold = 0xffd23d;
constexpr Color wood = 0x6b4226;

constexpr auto cat_parts = std::to_array<FigurinePart>({
    {{0, 0, -0.55}, {0.95, 0.62, 1.1}, 0xea8228},
    {{0, 0, -0.5}, {0.98, 0.64, 0.12}, 0xc75c17},
    {{0, 0, -0.82}, {0.98, 0.64, 0.12}, 0xc75c17},
    {{0, 0.2, -1.2}, {0.18, 0.9, 0.18}, ginger},
    {{0, 1.1, -1.2}, {0.18, 0.16, 0.18}, cream},
    {{0.27, 0, 0.3}, {0.26, 0.18, 0.6}, cream},
    {{0, 0.25, 0.15}, {0.95, 0.72, 0.66}, ginger},
    {{0.33, 0.97, 0.25}, {0.28, 0.14, 0.16}, 0xea8228},
    {{0.38, 1.11, 0.25}, {0.16, 0.13, 0.16}, 0xea8228},
    {{0.33, 0.97, 0.33}, {0.14, 0.12, 0.02}, 0xf58f9a},
    {{0.24, 0.6, 0.48}, {0.26, 0.22, 0.02}, 0xd6ff5c},
    {{0.24, 0.6, 0.49}, {0.08, 0.22, 0.02}, ink},
    {{0, 0.28, 0.5}, {0.42, 0.22, 0.1}, cream},
    {{0, 0.45, 0.54}, {0.12, 0.08, 0.06}, 0xf58f9a},
});
constexpr auto watchman_parts = std::to_array<FigurinePart>({
    {{0.1, 0, 0}, {0.15, 0.3, 0.18}, 0x2b3050},
    {{0, 0.3, 0}, {0.5, 0.4, 0.3}, 0x8f2f3a},
    {{0, 0.7, 0}, {0.3, 0.24, 0.28}, skin},
    {{0, 0.94, 0.02}, {0.36, 0.12, 0.36}, 0x2b3050},
});
constexpr auto player_parts = std::to_array<FigurinePart>({
    {{0.09, 0, 0}, {0.12, 0.2, 0.14}, wood},
    {{0, 0.2, 0}, {0.38, 0.3, 0.3}, 0x2a5fbe},
    {{0, 0.48, 0}, {0.42, 0.07, 0.36}, cream},
    {{0, 0.55, 0}, {0.48, 0.38, 0.42}, 0x2f7df6},
    {{0, 0.58, 0.2}, {0.34, 0.26, 0.06}, skin},
    {{0, 0.93, -0.05}, {0.2, 0.16, 0.2}, 0x2f7df6},
});
constexpr auto objective_parts = std::to_array<FigurinePart>({
    {{0, 0, 0}, {0.12, 0.6, 0.12}, wood},
    {{0, 0.6, 0}, {0.36, 0.36, 0.36}, gold},
});
constexpr auto lantern_parts = std::to_array<FigurinePart>({
    {{0, 0, 0}, {0.1, 0.9, 0.1}, ink},
    {{0, 0.9, 0}, {0.32, 0.36, 0.32}, 0xffe9a0},
});
constexpr auto cage_parts = std::to_array<FigurinePart>({
    {{0, 0, 0}, {1.1, 0.1, 1.1}, wood},
    {{0, 0.1, 0}, {0.4, 0.7, 0.4}, 0xf0439a},
    {{0.5, 0, 0.5}, {0.08, 1.4, 0.08}, gold},
    {{0.5, 0, -0.5}, {0.08, 1.4, 0.08}, gold},
    {{0.5, 0, 0}, {0.08, 1.4, 0.08}, gold},
    {{0, 0, 0.5}, {0.08, 1.4, 0.08}, gold},
    {{0, 0, -0.5}, {0.08, 1.4, 0.08}, gold},
    {{0, 1.4, 0}, {1.1, 0.1, 1.1}, wood},
});

void draw_figurine(Diorama& diorama, std::span<const FigurinePart> parts, Vec3 feet, double yaw_deg,
                   double height) {
  const Vec3 front = direction_of(yaw_deg);
  const Vec3 aside(front.z, 0, -front.x);
  for (const FigurinePart& part : parts) {
    for (const double side : {-1, 1}) {
      const Vec3 way = raised(aside * (side * part.base.x) + front * part.base.z, part.base.y);
      diorama.draw({feet + way * height, part.size * height, part.color, {}, yaw_deg});
    }
  }
}

}  // namespace

void draw_figurines(Diorama& diorama, const Map& map, const Stage& stage) {
  // Larger than life, or they would be lost in a small picture.
  constexpr double boost = 1.7;
  const double height = boost * stage.player.height;
  const Vec3 watched = map.guards.empty() ? map.spawn : map.guards.front().position;
  for (const GuardPost& post : map.guards) {
    if (stage.guard_model == GuardModel::cat) {
      const double yaw_deg = yaw_of(map.spawn - post.position);
      draw_figurine(diorama, cat_parts, post.position, yaw_deg, boost * stage.sight.eye_height);
    } else {
      draw_figurine(diorama, watchman_parts, post.position, post.yaw_deg,
                    boost * stage.guard_size.height);
    }
  }
  draw_figurine(diorama, player_parts, map.spawn, yaw_of(watched - map.spawn), height);
  for (const Objective& objective : stage.objectives)
    draw_figurine(diorama, objective_parts, objective.position, 0, height);
  const SightSettings sight = sight_by_lights(stage, map);
  for (const Vec3 lantern : sight.night.lanterns)
    draw_figurine(diorama, lantern_parts, lantern, 0, height);
  for (const Prop& prop : stage.props) {
    if (prop.model == "cage") draw_figurine(diorama, cage_parts, prop.position, 0, 0.7 * height);
  }
}

}  // namespace tiptoe
