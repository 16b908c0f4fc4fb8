#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "minigames/minigame.hpp"
#include "minigames/pace.hpp"

namespace tiptoe::bots {

/// The input that takes a player toward `target` by at most `stride`, as coarse as a client's.
Input steer(Vec3 from, Vec3 target, double stride);

/// Every place that a player can get to from the spawn, and the moves between them. Each move was
/// tried with the game's own movement, so steering along it for its ticks arrives.
class MoveGraph {
 public:
  static constexpr int spawn = 0;
  static constexpr std::size_t max_places = 1'000'000;

  struct Move {
    int to = 0;
    int ticks = 0;
    bool jump = false;
    bool creaks = false;
  };

  MoveGraph(const Map& map, const PlayerSettings& player, Pace pace);

  int size() const { return static_cast<int>(places_.size()); }
  Vec3 position(int place) const { return places_[place]; }
  std::span<const Move> moves(int place) const { return moves_[place]; }
  /// How long a move to the next place along an axis takes.
  int step_ticks() const;
  /// Whether the map had more places than are kept.
  bool cut_short() const { return places_.size() >= max_places; }

  /// What to press on tick `tick` of a move, counted from 0.
  Input input_for(const Move& move, int tick, Vec3 from) const;

 private:
  void explore(int place);
  bool try_move(int place, Vec3 target, bool jump);

  const World& world_;
  PlayerSettings player_;
  Pace pace_;
  double pitch_;
  std::vector<Vec3> places_;
  std::vector<std::vector<Move>> moves_;
  std::unordered_map<std::int64_t, int> place_by_key_;
};

}  // namespace tiptoe::bots
