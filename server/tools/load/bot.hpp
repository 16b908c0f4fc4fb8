#pragma once

#include <array>
#include <chrono>

#include "minigames/random.hpp"
#include "server/tools/load/game_client.hpp"

namespace tiptoe::load {

using Clock = std::chrono::steady_clock;

/// What all the bots have seen since it was last cleared.
struct Tally {
  static constexpr std::size_t buckets_per_ms = 10;

  std::uint64_t updates = 0;
  std::uint64_t updates_moving = 0;
  std::uint64_t updates_seen = 0;
  std::uint64_t inputs = 0;
  std::uint64_t catches = 0;
  std::uint64_t rounds = 0;
  /// Inputs by the time from their sending to their update. The last bucket holds all the slower.
  std::vector<std::uint64_t> delays = std::vector<std::uint64_t>(5000 * buckets_per_ms);

  /// `own` is null for a bot that has no player.
  void add_update(const protocol::PlayerNumbers* own);
  void add_delay(Clock::duration delay);
  /// The delay that `share` of the inputs were within.
  double delay_ms(double share) const;
};

struct Habits {
  bool stands_still = false;
  bool stays_on_results = false;
};

/// A careless player: runs at the guard in zigzags, gets caught, and always wants a rematch.
class Bot {
 public:
  Bot(std::unique_ptr<net::Stream> stream, std::uint64_t seed, Habits habits = {});

  /// One tick's input.
  void act(Tally& tally);
  void receive(Tally& tally);

  GameClient& client() { return client_; }

 private:
  void change_course();

  GameClient client_;
  Random random_;
  Habits habits_;
  Vec3 course_{};
  std::uint8_t buttons_ = 0;
  int ticks_on_course_ = 0;
  std::uint32_t rematched_round_ = 0;
  std::uint32_t answered_input_ = 0;
  std::array<Clock::time_point, 256> sent_at_{};  ///< By input number.
};

}  // namespace tiptoe::load
