#include <cstdlib>
#include <new>

#include "server/live/archive/archive.hpp"
#include "server/rounds/packets/round_encoder.hpp"
#include "tests/kit/replay_kit.hpp"
#include "tests/kit/temp_folder.hpp"

// A sanitizer brings an operator new of its own, so only a plain build counts.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define TIPTOE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define TIPTOE_SANITIZED
#endif
#endif

#ifndef TIPTOE_SANITIZED
namespace {
thread_local std::size_t allocations_on_this_thread = 0;
}

void* operator new(std::size_t bytes) {
  ++allocations_on_this_thread;
  if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace tiptoe::replay {
namespace {

TEST(Recorder, AllocatesNothingInASteadyTickEvenWhenItHandsOverABlock) {
  const scenario::Script script = wandered(yard_script("azrael_sneak"), 4, 1200);
  const test::TempFolder folder;
  monitoring::Metrics metrics;
  Archive archive({folder.path()}, metrics);
  const std::size_t at_start = allocations_on_this_thread;
  const auto recorder = archive.record(std::make_shared<config::Game>(script.game), script.setup);
  ASSERT_GT(allocations_on_this_thread, at_start);

  // The first half lets the encoder's buffers grow to their size.
  rounds::RoundEncoder encoder;
  scenario::Playback playback(script);
  while (playback.advance()) {
    const RoundState& state = playback.state();
    const std::size_t before = allocations_on_this_thread;
    encoder.advance(state);
    recorder->record_tick(playback.inputs(), state, encoder);
    if (state.tick > script.ticks / 2 && state.events.empty()) {
      ASSERT_EQ(allocations_on_this_thread, before) << "tick " << state.tick;
    }
  }
  EXPECT_EQ(playback.state().tick, script.ticks);
}

}  // namespace
}  // namespace tiptoe::replay
#endif
