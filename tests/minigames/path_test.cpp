#include "minigames/navigation/floor_regions.hpp"
#include "minigames/navigation/path_search.hpp"
#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

using Status = PathSearch::Status;

World wall_with_door(int door_width) {
  World world = flat_world(32);
  fill(world, {0, 0, -32}, {0, 3, 31}, "stone");
  fill(world, {0, 0, 10}, {0, 3, 9 + door_width}, "air");
  return world;
}

Status search_across(const World& world, double body_width) {
  const FloorPlan plan(world, {body_width, 2}, 0);
  return PathSearch(plan, {-20, 0, 0}, {20, 0, 0}, 0).advance(100'000);
}

TEST(PathSearch, FindsADoorOnlyIfTheBodyFitsThrough) {
  for (const int width : {1, 2, 6, 7}) {
    EXPECT_EQ(search_across(wall_with_door(width), width), Status::found) << width;
    EXPECT_EQ(search_across(wall_with_door(width), width + 0.1), Status::unreachable) << width;
  }
}

TEST(PathSearch, DoesNotCrossAHoleInTheFloor) {
  World world({}, {{-32, -4, -32}, {31, 8, 31}});
  fill(world, {-32, -1, -32}, {31, -1, 31}, "stone");
  fill(world, {0, -1, -32}, {0, -1, 31}, "air");
  EXPECT_EQ(search_across(world, 1), Status::unreachable);
}

TEST(PathSearch, DoesNoMoreWorkThanItIsAllowed) {
  const World world = wall_with_door(1);
  const FloorPlan plan(world, {3, 2}, 0);
  PathSearch search(plan, {-20, 0, 0}, {20, 0, 0}, 0);
  EXPECT_EQ(search.advance(50), Status::searching);
  EXPECT_LE(search.nodes_seen(), 50);
  EXPECT_EQ(search.advance(100'000), Status::unreachable);
  EXPECT_EQ(search.corners().back().x, -1.5);
}

RC_GTEST_PROP(FloorPlan, AFreeWayHasRoomForTheBodyAllAlongIt, ()) {
  World world = flat_world(16, 4);
  for (int pillar = 0; pillar < 8; ++pillar) {
    const BlockPos at{any_between(-12, 12), any_between(0, 1), any_between(-12, 12)};
    fill(world, at, at, "stone");
  }
  const BodySize size{any_between(5, 30) / 10.0, 2};
  const auto any_point = [] {
    return Vec3{any_between(-120, 120), 0, any_between(-120, 120)} / 10.0;
  };
  const Vec3 from = any_point();
  const Vec3 to = any_point();

  // A slightly wider body stands in for the gaps between the samples.
  const auto fits_all_along = [&](BodySize body) {
    for (int sample = 0; sample <= 500; ++sample) {
      if (!body_fits(world, body, from + (to - from) * (sample / 500.0))) return false;
    }
    return true;
  };
  if (FloorPlan(world, size, 0).way_is_free(from, to)) {
    RC_ASSERT(fits_all_along(size));
  } else {
    RC_ASSERT(!fits_all_along({size.width + 0.1, size.height}));
  }
}

RC_GTEST_PROP(FloorRegions, JoinTwoPlacesJustWhereASearchFindsAWay, ()) {
  World world = flat_world(8, 4);
  for (int wall = 0; wall < 6; ++wall) {
    const BlockPos at{any_between(-8, 4), 0, any_between(-8, 4)};
    const BlockPos end = wall % 2 == 0 ? BlockPos{7, 0, at.z} : BlockPos{at.x, 0, 7};
    fill(world, at, end, "stone");
  }
  const FloorPlan plan(world, {any_between(5, 22) / 10.0, 2}, 0);
  FloorRegions regions(plan);
  const auto any_point = [] { return Vec3{any_between(-90, 90), 0, any_between(-90, 90)} / 10.0; };
  for (int pair = 0; pair < 5; ++pair) {
    const Vec3 from = any_point();
    const Vec3 to = any_point();
    const bool found = PathSearch(plan, from, to, 0).advance(100'000) == Status::found;
    RC_ASSERT(regions.joins(from, to) == (found || plan.way_is_free(from, to)));
  }
}

}  // namespace
}  // namespace tiptoe::test
