#pragma once

#include <array>
#include <vector>

#include "config/game/game.hpp"
#include "minigames/navigation/movers.hpp"
#include "minigames/stealth/meter.hpp"
#include "minigames/stealth/noise.hpp"
#include "minigames/stealth/objective.hpp"

namespace tiptoe::bots {

/// What watching a guard in earlier rounds shows, when nobody disturbs him.
struct Habits {
  std::vector<GuardState> track;  ///< By tick, through one whole round.
  bool walks = false;
  int shortest_nap_ticks = 0;
  int shortest_waking_ticks = 0;
  bool turns_with_eyes_shut = false;
  /// The least ticks that his gaze takes to turn upward from -180 to each whole degree.
  std::array<double, 361> ticks_to_degree{};

  /// The least ticks before his gaze is within `half_angle_deg` of a bearing.
  double ticks_to_cover(double yaw_deg, double bearing_deg, double half_angle_deg) const;
};

/// How a bot picks the place from which it takes an objective.
enum class Aim : std::uint8_t {
  exact,  ///< Any place in reach, even if the line to the objective grazes a corner.
  sure,   ///< One that is in reach wherever the bot stops round it, if the objective has one.
};

/// What a practised player knows before a round: the map, the rules' numbers and the guards'
/// habits. None of it depends on the seed of the round to come.
struct Study {
  Study(const config::Game& game, Pace round_pace);

  /// Whether a goal can be worked from a place. Goals count the objectives, and then the devices.
  bool reaches(int place, std::size_t goal, Aim aim = Aim::sure) const;
  int goal_of_device(int device) const { return static_cast<int>(map.objectives.size()) + device; }
  /// How long a move to the next place along an axis takes.
  int step_ticks() const;

  const Map& map;
  const Stage& stage;
  /// With every door open and every light on, so that what hides a player here always does.
  World bare_world;
  SightSettings sight;
  Pace pace;
  MeterSettings meter;
  NoiseSettings noise;
  ObjectiveSettings objective;
  double catch_distance;
  NavGraph graph;
  std::vector<Habits> habits;  ///< By guard.

 private:
  bool reaches_despite_drift(int place, std::size_t index) const;

  std::vector<bool> has_sure_place_;  // By objective.
};

}  // namespace tiptoe::bots
