#pragma once

#include <mutex>

#include "server/rounds/round_observer.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::editor {

/// A play of a level from a chosen place, and the inputs of its latest round. For any thread.
class Trial : public std::enable_shared_from_this<Trial> {
 public:
  /// With no `start`, the player starts at the spawn.
  Trial(const config::Game& game, std::optional<Vec3> start);

  /// What a room is to play.
  const std::shared_ptr<const config::Game>& game() const { return game_; }
  /// For each round of that room.
  std::unique_ptr<rounds::RoundObserver> observe(const RoundSetup& setup);
  /// Later ticks are not kept.
  void stop();
  /// It has no ticks if no round has begun.
  scenario::Script played() const;

 private:
  class Tape;

  std::shared_ptr<const config::Game> game_;
  std::optional<Vec3> start_;
  mutable std::mutex mutex_;
  scenario::Script played_;
  bool is_stopped_ = false;
};

}  // namespace tiptoe::editor
