#include "server/rounds/daily/layout.hpp"

#include <algorithm>
#include <array>
#include <optional>

// No statement here draws twice: compilers differ in the order of a call's arguments.
namespace tiptoe::daily {
namespace {

constexpr double cat_room = 10;
constexpr int tries_for_a_spot = 12;

BlockPos block_toward(double bearing_deg, double distance) {
  const Vec3 point = direction_of(bearing_deg) * distance;
  return {floor_to_int(point.x + 0.5), 0, floor_to_int(point.z + 0.5)};
}

/// The quarter turn that lays a prefab's x axis across the cat's line of sight.
int facing_the_cat(BlockPos at) { return std::abs(at.x) > std::abs(at.z) ? 90 : 0; }

class Gardener {
 public:
  explicit Gardener(Random& random)
      : random_(random), camp_deg_(90 * random.below(4)), hand_(random.below(2) * 2 - 1) {}

  Layout lay_out() {
    sow_patches();
    pitch_camp();
    tie_ropes();
    ring_with_cover();
    if (random_.below(3) > 0) plant_great_tree();
    lay_boards();
    scatter(layout_.pieces, 1 + random_.below(3), "log", {15, 26}, 3);
    scatter(layout_.ground, random_.below(3), "pond", {16, 30}, 4.5);
    drop_acorns();
    plant_woods();
    return std::move(layout_);
  }

 private:
  struct Plot {
    BlockPos centre;
    double radius;
  };

  template <std::size_t Count>
  std::string_view one_of(const std::array<std::string_view, Count>& prefabs) {
    return prefabs[random_.below(Count)];
  }

  /// Turns count round the cat from the camp, to the left on some days and the right on others.
  BlockPos spot(Interval turn_deg, Interval distance) {
    const double bearing_deg = camp_deg_ + hand_ * random_.within(turn_deg);
    return block_toward(bearing_deg, random_.within(distance));
  }

  std::optional<BlockPos> claim(Interval turn_deg, Interval distance, double radius) {
    for (int tries = 0; tries < tries_for_a_spot; ++tries) {
      const BlockPos at = spot(turn_deg, distance);
      const auto overlaps = [&](const Plot& plot) {
        return flat_distance(Vec3(at), Vec3(plot.centre)) < radius + plot.radius;
      };
      if (std::ranges::any_of(plots_, overlaps)) continue;
      plots_.push_back({at, radius});
      return at;
    }
    return std::nullopt;
  }

  void place(std::vector<Piece>& layer, std::string_view prefab, std::optional<BlockPos> at) {
    if (at) layer.push_back({prefab, *at, facing_the_cat(*at) + 180 * random_.below(2)});
  }

  void scatter(std::vector<Piece>& layer, int count, std::string_view prefab, Interval distance,
               double radius) {
    for (; count > 0; --count) place(layer, prefab, claim({0, 360}, distance, radius));
  }

  void sow_patches() {
    for (int index = 0; index < 8; ++index) {
      place(layout_.ground, index % 2 == 0 ? "moss_patch" : "clover_patch",
            spot({45.0 * index, 45.0 * index + 30}, {17, 30}));
    }
    layout_.ground.push_back({"paths"});
  }

  void pitch_camp() {
    layout_.spawn = block_toward(camp_deg_, field_radius - 4);
    layout_.cage = layout_.spawn + block_toward(camp_deg_ + 90, 6) + BlockPos{0, 4, 0};
    layout_.pieces.push_back({"camp", layout_.spawn, (camp_deg_ + 180) % 360});
    layout_.cat_yaw_deg = camp_deg_ + random_.below(121) - 60;
    plots_.push_back({layout_.spawn, 6});
    plots_.push_back({layout_.spawn + block_toward(camp_deg_ + 90, 9), 3});
  }

  // The first four are for a player alone: far from the camp, so that a catch is no short cut.
  void tie_ropes() {
    constexpr std::array<Interval, 6> turns_deg{
        {{95, 115}, {145, 165}, {195, 215}, {245, 265}, {50, 70}, {290, 310}}};
    for (const Interval turn_deg : turns_deg) {
      layout_.ropes.push_back(spot(turn_deg, {30, 36}));
      plots_.push_back({layout_.ropes.back(), 2});
    }
  }

  // Islands, a nap's walk apart.
  void ring_with_cover() {
    constexpr auto covers =
        std::to_array<std::string_view>({"bush", "bush", "mushroom", "wall", "boulder", "crates"});
    const int islands = 7 + random_.below(3);
    const double step_deg = 360.0 / (islands + 1);
    for (int island = 1; island <= islands; ++island) {
      const std::string_view cover = one_of(covers);
      place(layout_.pieces, cover,
            claim({step_deg * island - 9, step_deg * island + 9}, {22, 33}, 3.5));
    }
  }

  void plant_great_tree() {
    constexpr double shade_deg = 10;
    const auto at = claim({70, 290}, {14, 16}, 3.5);
    if (!at) return;
    layout_.pieces.push_back({"great_tree", *at});
    const double bearing_deg = floor_to_int(yaw_of(Vec3(*at)));
    layout_.blocked_arcs.push_back(
        {wrap_degrees(bearing_deg - shade_deg), wrap_degrees(bearing_deg + shade_deg)});
  }

  // On the short ways past the cat, and across the long way round.
  void lay_boards() {
    scatter(layout_.ground, 2 + random_.below(2), "deck", {13.5, 16}, 3.5);
    scatter(layout_.ground, 1 + random_.below(2), "boardwalk", {21, 31}, 4);
  }

  void drop_acorns() {
    layout_.acorns.push_back(layout_.spawn + block_toward(camp_deg_ - 90, 3));
    for (const double turn_deg : {60.0, 150.0, 240.0}) {
      if (const auto at = claim({turn_deg, turn_deg + 60}, {24, 35}, 1))
        layout_.acorns.push_back(*at);
    }
  }

  // Only in the corners, where they do not stand between the camera and a player.
  void plant_woods() {
    constexpr auto trees = std::to_array<std::string_view>({"oak", "oak", "maple", "pine", "pine"});
    constexpr std::array<BlockPos, 6> corner{
        {{41, 0, 18}, {36, 0, 27}, {28, 0, 35}, {18, 0, 41}, {41, 0, 36}, {35, 0, 42}}};
    for (const BlockPos side : {BlockPos{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
      for (const BlockPos at : corner) layout_.pieces.push_back({one_of(trees), at * side});
    }
  }

  Random& random_;
  int camp_deg_;
  int hand_;
  Layout layout_;
  std::vector<Plot> plots_{{{0, 0, 0}, cat_room}};
};

}  // namespace

Layout draw_layout(Random& random) { return Gardener(random).lay_out(); }

}  // namespace tiptoe::daily
