#include "minigames/audience/lookout.hpp"

#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

TEST(Lookout, SeesWhatIsUnderACameraThatLooksStraightDown) {
  const World world = flat_world();
  const Lookout lookout({.position = {0, 20, 0}, .facing = {0, 0, 0}}, {0, 1.6, 0}, 1);
  EXPECT_TRUE(lookout.could_see(world, {8.5, 0.5, 0.5}));
  EXPECT_FALSE(lookout.could_see(world, {60.5, 0.5, 0.5}));
}

}  // namespace
}  // namespace tiptoe::test
