#pragma once

#include <memory>
#include <span>
#include <vector>

#include "config/game/game.hpp"
#include "minigames/minigame.hpp"
#include "server/rounds/scenario/walker.hpp"

namespace tiptoe::scenario {

/// One seat's input, the same for some ticks in a row.
struct Stretch {
  int ticks = 1;
  SeatInput input{};
  /// Its one step's move leads there, and it ends early on arrival. The y is ignored.
  std::optional<Vec3> walk_to{};

  bool operator==(const Stretch&) const = default;
};

/// All that decides a round. Scenarios, recordings and the solver's runs each come down to one.
struct Script {
  static constexpr int max_ticks = 10'000'000;
  static constexpr int max_tick_rate = 1000;

  config::Game game{};
  RoundSetup setup{};
  int ticks = 0;
  /// By seat, from tick 1. A seat whose stretches have run out is empty.
  std::vector<std::vector<Stretch>> seats{};
  /// By seat, where walks leave its stretches' length open: the first tick on which it is empty.
  std::vector<int> leave_ticks{};

  /// Makes the script one tick longer.
  void add_tick(std::span<const SeatInput> inputs);
};

/// Plays a script, a tick at a time. The script must outlive it.
class Playback {
 public:
  explicit Playback(const Script& script);

  /// Plays the next tick, or returns false when the script or the round is over.
  bool advance();
  const RoundState& state() const { return round_->state(); }
  const World& world() const { return round_->world(); }
  /// What the last tick was given.
  std::span<const SeatInput> inputs() const { return inputs_; }
  /// Where a player has set out for, and not yet arrived.
  std::optional<Vec3> walking_to(std::size_t seat) const;

 private:
  struct Cursor {
    std::size_t stretch = 0;
    int ticks_used = 0;
    std::optional<Walker> walker{};
  };

  SeatInput next_input(std::size_t seat);
  Walker::Situation situation_of(std::size_t seat, const SeatInput& input) const;

  const Script* script_;
  std::unique_ptr<Minigame> round_;
  std::vector<Cursor> cursors_;
  std::vector<SeatInput> inputs_;
};

}  // namespace tiptoe::scenario
