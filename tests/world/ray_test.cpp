#include "world/ray.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "tests/kit/playtest.hpp"
#include "tests/kit/property.hpp"

namespace tiptoe::test {
namespace {

using Blocks = std::vector<BlockPos>;

Blocks blocks_along(Vec3 from, Vec3 to) {
  Blocks visited;
  first_block_along(from, to, [&](BlockPos at) {
    visited.push_back(at);
    return visited.size() > 1000;
  });
  return visited;
}

TEST(Ray, AlongAnAxisVisitsOnlyItsOwnBlocks) {
  EXPECT_EQ(blocks_along({0.5, 0.0, 0.5}, {-1.5, -0.0, 0.5}),
            (Blocks{{0, 0, 0}, {-1, 0, 0}, {-2, 0, 0}}));
}

TEST(Ray, OfNoLengthVisitsOneBlock) {
  EXPECT_EQ(blocks_along({-0.5, 2, 3}, {-0.5, 2, 3}), (Blocks{{-1, 2, 3}}));
}

TEST(Ray, StopsOnTheBoundaryWhereItEnds) {
  EXPECT_EQ(blocks_along({0.5, 0.5, 0.5}, {2, 0.5, 0.5}), (Blocks{{0, 0, 0}, {1, 0, 0}}));
  EXPECT_EQ(blocks_along({0.5, 0.5, 0.5}, {0, 0.5, 0.5}), (Blocks{{0, 0, 0}}));
}

TEST(Ray, LeavesTheFaceThatItStartsOn) {
  EXPECT_EQ(blocks_along({2, 0.5, 0.5}, {1.5, 0.5, 0.5}), (Blocks{{1, 0, 0}}));
  EXPECT_EQ(blocks_along({2, 0.5, 0.5}, {2.5, 0.5, 0.5}), (Blocks{{2, 0, 0}}));
}

TEST(Ray, TiesStepXThenYThenZ) {
  EXPECT_EQ(blocks_along({0.5, 0.5, 0.5}, {1.5, 1.5, 1.5}),
            (Blocks{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}}));
}

TEST(Ray, DoesNotSlipBetweenBlocksThatMeetAtAnEdge) {
  World world = flat_world();
  fill(world, {1, 0, 0}, {1, 0, 0}, "stone");
  fill(world, {0, 0, 1}, {0, 0, 1}, "stone");
  EXPECT_TRUE(sight_blocker(world, {-3.5, 0.5, -3.5}, {4.5, 0.5, 4.5}));
  EXPECT_TRUE(sight_blocker(world, {4.5, 0.5, 4.5}, {-3.5, 0.5, -3.5}));
}

// The oracle works in whole numbers: points are in units of 1 / scale, and shares are fractions.
struct Fraction {
  std::int64_t top;
  std::int64_t bottom;

  bool operator<(const Fraction& other) const { return top * other.bottom < other.top * bottom; }
};

struct Crossing {
  Fraction enter{0, 1};
  Fraction leave{1, 1};
};

Crossing cross_box(BlockPos from, BlockPos to, int scale, BlockPos block) {
  Crossing crossing;
  for (int axis = 0; axis < 3; ++axis) {
    const int length = to[axis] - from[axis];
    const int low = block[axis] * scale - from[axis];
    const int high = low + scale;
    if (length == 0) {
      if (low > 0 || high <= 0) return {{1, 1}, {0, 1}};
      continue;
    }
    crossing.enter = std::max(crossing.enter, Fraction{length > 0 ? low : -high, std::abs(length)});
    crossing.leave = std::min(crossing.leave, Fraction{length > 0 ? high : -low, std::abs(length)});
  }
  return crossing;
}

void check_against_boxes(int scale) {
  const auto any_point = [&] {
    const int reach = 4 * scale;
    return BlockPos{any_between(-reach, reach), any_between(-reach, reach),
                    any_between(-reach, reach)};
  };
  const BlockPos from = any_point();
  const BlockPos to = any_point();
  const Blocks visited = blocks_along(Vec3(from) / Vec3(scale), Vec3(to) / Vec3(scale));

  Fraction reached{0, 1};
  for (std::size_t index = 0; index < visited.size(); ++index) {
    const auto [enter, leave] = cross_box(from, to, scale, visited[index]);
    RC_ASSERT(!(leave < enter));
    RC_ASSERT((Fraction{0, 1} < leave && enter < Fraction{1, 1}));
    RC_ASSERT(!(enter < reached));
    reached = leave;
    if (index == 0) continue;
    const BlockPos step = glm::abs(visited[index] - visited[index - 1]);
    RC_ASSERT(step.x + step.y + step.z == 1);
  }
  for (int cell = 0; cell < 1000; ++cell) {
    const BlockPos block = BlockPos{cell % 10, cell / 10 % 10, cell / 100} - 5;
    const auto [enter, leave] = cross_box(from, to, scale, block);
    if (enter < leave) RC_ASSERT(std::ranges::count(visited, block) == 1);
  }
}

RC_GTEST_PROP(Ray, AgreesWithExactBoxIntersection, ()) { check_against_boxes(1024); }

RC_GTEST_PROP(Ray, AgreesWithExactBoxIntersectionOnEdgesAndCorners, ()) { check_against_boxes(2); }

}  // namespace
}  // namespace tiptoe::test
