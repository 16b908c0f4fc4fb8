// A program of its own, because it replaces operator new to count allocations.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "config/game/load_game.hpp"

namespace {

std::size_t allocation_count = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocation_count;
  return std::malloc(size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

namespace tiptoe {
namespace {

TEST(SteadyTick, OfAzraelSneakAllocatesNothingThroughNoisesAndCatches) {
  const config::Game game = config::load_game("azrael_sneak").value();
  const std::size_t before_start = allocation_count;
  const auto round = game.rules->start({.seed = 3, .seats = 4});
  const std::size_t after_start = allocation_count;
  ASSERT_GT(after_start, before_start) << "the counter must see allocations";

  std::array<SeatInput, 4> seats{};
  for (int tick = 0; tick < 4000; ++tick) {
    for (int seat = 0; seat < 4; ++seat) {
      seats[seat] =
          SeatInput::playing({.move_x = 0.1 * seat, .move_z = 1, .sprint = seat % 2 == 0});
    }
    round->tick(seats);
  }
  EXPECT_EQ(allocation_count, after_start);
  EXPECT_GT(round->state().players[0].catches, 5);
}

}  // namespace
}  // namespace tiptoe
