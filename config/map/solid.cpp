#include "config/map/solid.hpp"

#include "config/map/palette.hpp"

namespace tiptoe::config {
namespace {

void expect_solid_keys(const Field& fill, std::vector<std::string_view> keys) {
  keys.insert(keys.end(), {"block", "shape", "hollow", "replace", "chance"});
  fill.expect_object(keys);
}

void read_box(const Field& fill, Solid& solid) {
  // The last two are never present here. They are what a misspelt key may have meant.
  expect_solid_keys(fill, {"from", "to", "prefab", "structure"});
  solid.extent = read_corners(fill);
}

BlockBox extent_round(BlockPos center, Vec3 radius) {
  return {center - BlockPos(radius), center + BlockPos(radius)};
}

void read_cylinder(const Field& fill, Solid& solid) {
  expect_solid_keys(fill, {"base", "radius", "height", "inner_radius", "axis"});
  solid.center = fill.required("base").block_pos().value_or(BlockPos{});
  const auto radius = fill.required("radius").number(0, max_radius);
  solid.radius = Vec3(radius.value_or(0));
  solid.inner_radius = fill["inner_radius"].number(0, radius.value_or(max_radius)).value_or(0);
  solid.axis = static_cast<int>(fill["axis"].choice(axis_names).value_or(1));
  const auto height = fill.required("height").integer(1, max_cylinder_height).value_or(1);
  solid.extent = extent_round(solid.center, solid.radius);
  solid.extent.min[solid.axis] = solid.center[solid.axis];
  solid.extent.max[solid.axis] = solid.center[solid.axis] + static_cast<int>(height) - 1;
}

void read_sphere(const Field& fill, Solid& solid) {
  constexpr auto halves = std::to_array<std::string_view>({"upper"});
  expect_solid_keys(fill, {"center", "radius", "half"});
  solid.center = fill.required("center").block_pos().value_or(BlockPos{});
  const Field radius = fill.required("radius");
  if (!radius.is(JsonKind::list)) {
    solid.radius = Vec3(radius.number(min_radius, max_radius).value_or(1));
  } else if (const auto radii = radius.numbers(3, {min_radius, max_radius}, "[rx, ry, rz]")) {
    solid.radius = {(*radii)[0], (*radii)[1], (*radii)[2]};
  }
  solid.extent = extent_round(solid.center, solid.radius);
  if (fill["half"].choice(halves)) solid.extent.min.y = solid.center.y;
}

/// Whether the whole, filled shape holds a block. Half a sphere counts as all of it, so that a
/// hollow one is an open dome.
bool shape_holds(const Solid& solid, BlockPos at) {
  if (solid.shape == SolidShape::box) return solid.extent.contains(at);
  Vec3 squares = Vec3(at - solid.center) * Vec3(at - solid.center);
  const Vec3 limit = solid.radius * solid.radius;
  if (solid.shape == SolidShape::sphere) {
    // With no division, a block that lies exactly on the surface is exactly in.
    return squares.x * limit.y * limit.z + squares.y * limit.x * limit.z +
               squares.z * limit.x * limit.y <=
           limit.x * limit.y * limit.z;
  }
  squares[solid.axis] = 0;
  const double square = squares.x + squares.y + squares.z;
  return solid.extent.contains(at) && square <= limit.x &&
         square >= solid.inner_radius * solid.inner_radius;
}

}  // namespace

bool Solid::covers(BlockPos at) const {
  if (!shape_holds(*this, at)) return false;
  if (!hollow) return true;
  for (const BlockPos step : {BlockPos{1, 0, 0}, BlockPos{0, 1, 0}, BlockPos{0, 0, 1}}) {
    if (!shape_holds(*this, at + step) || !shape_holds(*this, at - step)) return true;
  }
  return false;
}

BlockBox read_corners(const Field& object) {
  const BlockPos from = object.required("from").block_pos().value_or(BlockPos{});
  const BlockPos to = object.required("to").block_pos().value_or(BlockPos{});
  return BlockBox::between(from, to);
}

Solid read_solid(const Field& fill, const BlockRegistry& blocks) {
  Solid solid;
  const auto shape = fill["shape"].choice(solid_shape_names);
  if (fill["shape"] && !shape) return solid;
  solid.shape = static_cast<SolidShape>(shape.value_or(0));
  switch (solid.shape) {
    case SolidShape::box:
      read_box(fill, solid);
      break;
    case SolidShape::cylinder:
      read_cylinder(fill, solid);
      break;
    case SolidShape::sphere:
      read_sphere(fill, solid);
      break;
  }
  solid.block = read_block(fill.required("block"), blocks).value_or(air_block);
  solid.replace = read_block(fill["replace"], blocks);
  solid.hollow = fill["hollow"].flag().value_or(false);
  solid.chance = fill["chance"].number(0, 1).value_or(1);
  return solid;
}

}  // namespace tiptoe::config
