#pragma once

#include <bitset>
#include <span>

#include "minigames/minigame.hpp"
#include "minigames/pace.hpp"
#include "minigames/stealth/objective.hpp"

namespace tiptoe {

/// Which of a map's objectives can be worked on: the next in order, or all that the party's size
/// calls for. It keeps that part of the round's state.
class Agenda {
 public:
  Agenda(const ObjectiveSettings& settings, std::span<const Objective> objectives, Pace pace,
         RoundState& state);

  /// By index in the map.
  std::span<const int> open() const { return open_; }
  /// For a game that picks them itself.
  void open_one(int objective);
  /// Call it once a tick, when it is known who is working. It opens more for a larger party.
  void count_party();
  void clear_progress();
  /// `share` is from 0 to 1, and the largest of a tick stands.
  void note_progress(int objective, double share);
  void finish(int objective);

  /// The place that a player at `feet` has in mind, which moves smoothly from one open objective to
  /// the next. There is at least one objective.
  Vec3 focus_from(Vec3 feet) const;

 private:
  void open_for(int players);

  const ObjectiveSettings& settings_;
  std::span<const Objective> objectives_;
  RoundState& state_;
  int ticks_to_count_;
  std::vector<int> open_;
  int opened_ = 0;  ///< How many have been, from the first.
  int last_finished_ = 0;
  std::vector<int> present_ticks_;              ///< By seat.
  std::bitset<RoundSetup::max_seats> counted_;  ///< By seat.
};

}  // namespace tiptoe
