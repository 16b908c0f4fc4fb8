#include "server/rounds/daily/scenery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace tiptoe::daily {
namespace {

/// None is near the orange of creaky boards.
struct Colours {
  std::uint32_t grass, moss, clover, path, leaves, maple, pine, bush, bloom, other_bloom, water;
};

// Six, so that a day of the week does not always look the same.
constexpr auto seasons = std::to_array<Colours>({
    // Summer, snow, blossom, autumn, heather and dunes.
    {0x7cb850, 0x5f9e48, 0x8fc45a, 0xc9ad78, 0x4c9440, 0x86b83e, 0x35734a, 0x3f8a3c, 0x8fa2f2,
     0xee6a55, 0x58a6d8},
    {0xe9f0f6, 0xcfdeec, 0xf8fbfd, 0xa9b4c2, 0x6f9a8c, 0xdfeaf2, 0x2f6352, 0x3f7a62, 0xd8404a,
     0x9cc8f0, 0xa8d8f0},
    {0x93cc6a, 0x74b862, 0xb0d878, 0xdcc8a0, 0x66b058, 0xf4b0cc, 0x4c9468, 0x4c9c50, 0xffffff,
     0xf48cb8, 0x70c0e4},
    {0xa8ac54, 0x84903f, 0xc0b860, 0x9c8460, 0xb8482f, 0xe8bc3c, 0x4c6c3c, 0x6c7c30, 0xf4d850,
     0xc03c30, 0x4c88a8},
    {0x7c9c78, 0x8c78ac, 0x68906c, 0xb0a8a0, 0x487864, 0xa880cc, 0x30585c, 0x386c54, 0xd0a0f4,
     0xf4ecb0, 0x5478b8},
    {0xe4d8a4, 0xccc48c, 0xb4c47c, 0xb8a484, 0x6ca458, 0xa4c454, 0x3c8464, 0x4c9458, 0xf4789c,
     0xffffff, 0x48c4cc},
});

// What the palette makes of the colours, in their order.
constexpr std::string_view palette_members = R"(
  "grass": {{ "top_color": "#{0:06x}" }},
  "moss": {{ "color": "#{1:06x}" }},
  "tuft": {{ "color": "#{1:06x}" }},
  "clover": {{ "like": "grass", "top_color": "#{2:06x}" }},
  "path": {{ "color": "#{3:06x}" }},
  "leaves": {{ "color": "#{4:06x}" }},
  "autumn_leaves": {{ "color": "#{5:06x}" }},
  "pine": {{ "like": "leaves", "color": "#{6:06x}" }},
  "bush": {{ "color": "#{7:06x}" }},
  "tall_bush": {{ "color": "#{7:06x}" }},
  "flower": {{ "top_color": "#{8:06x}" }},
  "poppy": {{ "like": "flower", "top_color": "#{9:06x}" }},
  "shallows": {{ "like": "water", "stops_movement": true, "color": "#{10:06x}" }})";

static_assert(field_radius == 38, "the bounds, the field, the paths and the hedge are drawn to it");
constexpr std::string_view ground_members = R"(
"bounds": { "min": [-45, -1, -45], "max": [45, 22, 45] },
"prefabs": {
  "field": [
    { "from": [-45, -1, -45], "to": [45, -1, 45], "block": "moss" },
    { "shape": "cylinder", "base": [0, -1, 0], "radius": 38.5, "height": 1, "block": "grass" },
    { "shape": "cylinder", "base": [0, 0, 0], "radius": 38, "inner_radius": 14, "height": 1, "block": "tuft", "chance": 0.03 },
    { "shape": "cylinder", "base": [0, 0, 0], "radius": 38, "inner_radius": 14, "height": 1, "block": "flower", "chance": 0.008 }
  ],
  // The bare earth round the cat is his close range.
  "paths": [
    { "shape": "cylinder", "base": [0, -1, 0], "radius": 34.5, "inner_radius": 33, "height": 1, "block": "path", "chance": 0.8 },
    { "shape": "cylinder", "base": [0, -1, 0], "radius": 9.9, "height": 1, "block": "path" }
  ],
  "hedge": [
    { "shape": "cylinder", "base": [0, 0, 0], "radius": 41, "inner_radius": 38.5, "height": 2, "block": "leaves" },
    { "shape": "cylinder", "base": [0, 2, 0], "radius": 41, "inner_radius": 39.5, "height": 1, "block": "leaves", "chance": 0.6 }
  ],
  // The spawn, the hedge that hides it from a cat toward +z, and the cage's gallows.
  "camp": [
    { "shape": "cylinder", "base": [2, -1, 0], "radius": 5.5, "height": 1, "block": "path" },
    { "shape": "cylinder", "base": [2, 0, 0], "radius": 5.5, "height": 1, "block": "air" },
    { "from": [-4, 0, 3], "to": [4, 1, 4], "block": "tall_bush" },
    { "from": [11, 0, 0], "to": [11, 10, 0], "block": "log" },
    { "from": [5, 10, 0], "to": [10, 10, 0], "block": "log" }
  ],
  "moss_patch": [
    { "shape": "sphere", "center": [0, -1, 0], "radius": [6.5, 0.5, 4.2], "block": "moss" },
    { "shape": "sphere", "center": [3, -1, 3], "radius": [3.5, 0.5, 3.5], "block": "moss" },
    { "shape": "cylinder", "base": [1, 0, 1], "radius": 4, "height": 1, "block": "flower", "chance": 0.14 }
  ],
  "clover_patch": [
    { "shape": "sphere", "center": [0, -1, 0], "radius": [6.5, 0.5, 4.5], "block": "clover" },
    { "shape": "sphere", "center": [-3, -1, 3], "radius": [3.5, 0.5, 3.2], "block": "clover" },
    { "shape": "cylinder", "base": [-1, 0, 1], "radius": 4, "height": 1, "block": "poppy", "chance": 0.14 }
  ],
  "pond": [
    { "shape": "sphere", "center": [0, -1, 0], "radius": [5.2, 0.5, 4.2], "block": "sand" },
    { "shape": "sphere", "center": [0, -1, 0], "radius": [4.2, 0.5, 3.2], "block": "shallows" },
    { "shape": "sphere", "center": [0, 0, 0], "radius": [4.2, 0.5, 3.2], "block": "air" }
  ],
  "deck": [
    { "from": [-6, -1, -2], "to": [6, -1, 2], "block": "creaky_planks" },
    { "from": [-6, 0, -2], "to": [6, 0, 2], "block": "air" }
  ],
  "boardwalk": [
    { "from": [-2, -1, -6], "to": [1, -1, 6], "block": "creaky_planks" },
    { "from": [-2, 0, -6], "to": [1, 0, 6], "block": "air" }
  ],
  "bush": [
    { "shape": "sphere", "center": [0, 0, 0], "radius": [2.7, 2.5, 2.7], "half": "upper", "block": "bush" }
  ],
  "boulder": [
    { "shape": "sphere", "center": [0, 0, 0], "radius": [2.6, 2.7, 2.2], "half": "upper", "block": "stone" },
    { "from": [-1, 2, 0], "to": [0, 2, 0], "block": "moss" }
  ],
  "crates": [
    { "from": [-2, 0, -1], "to": [1, 1, 0], "block": "crate" },
    { "from": [-1, 2, 0], "to": [0, 2, 0], "block": "crate" },
    { "from": [2, 0, 0], "to": [2, 0, 1], "block": "crate" }
  ],
  "wall": [
    { "from": [-3, 0, 0], "to": [3, 1, 0], "block": "mossy_stone" },
    { "from": [-2, 2, 0], "to": [0, 2, 0], "block": "mossy_stone" }
  ],
  "log": [{ "from": [-2, 0, 0], "to": [2, 0, 0], "block": "log" }],
  "mushroom": [
    { "from": [-1, 0, -1], "to": [1, 2, 1], "block": "mushroom_stem" },
    { "shape": "sphere", "center": [0, 3, 0], "radius": [3.4, 2.3, 3.4], "half": "upper", "block": "mushroom_cap" }
  ],
  // Its crown is high, so that the camera sees under it.
  "great_tree": [
    { "shape": "sphere", "center": [0, 17, 0], "radius": [7.5, 3.8, 7.5], "block": "autumn_leaves" },
    { "shape": "sphere", "center": [3, 19, 2], "radius": [4.5, 3.2, 4.5], "block": "autumn_leaves" },
    { "shape": "cylinder", "base": [0, 0, 0], "radius": 2.8, "height": 6, "block": "log" },
    { "shape": "cylinder", "base": [0, 6, 0], "radius": 2.1, "height": 9, "block": "log" }
  ],
  "oak": [
    { "shape": "sphere", "center": [0, 6, 0], "radius": [3.6, 2.8, 3.6], "block": "leaves" },
    { "from": [0, 0, 0], "to": [0, 4, 0], "block": "log" }
  ],
  "maple": [
    { "shape": "sphere", "center": [0, 6, 0], "radius": [3.2, 3.2, 3.2], "block": "autumn_leaves" },
    { "from": [0, 0, 0], "to": [0, 4, 0], "block": "log" }
  ],
  "pine": [
    { "from": [0, 0, 0], "to": [0, 2, 0], "block": "log" },
    { "shape": "cylinder", "base": [0, 3, 0], "radius": 3.2, "height": 2, "block": "pine" },
    { "shape": "cylinder", "base": [0, 5, 0], "radius": 2.3, "height": 2, "block": "pine" },
    { "shape": "cylinder", "base": [0, 7, 0], "radius": 1.2, "height": 2, "block": "pine" },
    { "from": [0, 9, 0], "to": [0, 10, 0], "block": "pine" }
  ]
})";

std::string palette_of(Day day) {
  const auto count = std::ssize(seasons);
  const Colours& of = seasons[(day.time_since_epoch().count() % count + count) % count];
  return fmt::format(palette_members, of.grass, of.moss, of.clover, of.path, of.leaves, of.maple,
                     of.pine, of.bush, of.bloom, of.other_bloom, of.water);
}

std::string middle_of(BlockPos block) {
  return fmt::format("[{}, {}, {}]", block.x + 0.5, block.y, block.z + 0.5);
}

std::string fill_of(const Piece& piece) {
  return fmt::format(R"({{"prefab": "{}", "at": [{}, {}, {}], "rotation_deg": {}}})", piece.prefab,
                     piece.at.x, piece.at.y, piece.at.z, piece.rotation_deg);
}

}  // namespace

std::string map_file_of(const Layout& layout, Day day) {
  std::vector<std::string> fills{fill_of({"field"})};
  for (const Piece& piece : layout.ground) fills.push_back(fill_of(piece));
  for (const Piece& piece : layout.pieces) fills.push_back(fill_of(piece));
  fills.push_back(fill_of({"hedge"}));

  std::vector<std::string> ropes(layout.ropes.size());
  std::ranges::transform(layout.ropes, ropes.begin(), middle_of);
  std::vector<std::string> arcs(layout.blocked_arcs.size());
  std::ranges::transform(layout.blocked_arcs, arcs.begin(),
                         [](Arc arc) { return fmt::format("[{}, {}]", arc.from_deg, arc.to_deg); });
  std::vector<std::string> markers{R"("cage": )" + middle_of(layout.cage)};
  for (const BlockPos acorn : layout.acorns) {
    markers.push_back(fmt::format(R"("acorn_{}": {})", markers.size(), middle_of(acorn)));
  }
  return fmt::format(
      R"({{{}, "palette": {{{}}}, "fills": [{}], "spawn": {}, "objectives": [{}], "markers": {{{}}},
      "guards": [{{"position": [0.5, 0, 0.5], "yaw_deg": {}, "blocked_arcs": [{}]}}]}})",
      ground_members, palette_of(day), fmt::join(fills, ","), middle_of(layout.spawn),
      fmt::join(ropes, ","), fmt::join(markers, ","), layout.cat_yaw_deg, fmt::join(arcs, ","));
}

}  // namespace tiptoe::daily
