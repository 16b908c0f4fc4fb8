#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "minigames/map.hpp"
#include "minigames/movement.hpp"
#include "minigames/sight.hpp"

// What a round gives back after each tick, in terms that no one game owns. Every string_view here
// is of a literal, so it outlives the round.
namespace tiptoe {

/// In place of the index of a player, a guard or an objective.
inline constexpr int nobody = -1;

struct CameraDirective {
  Vec3 position{};
  Vec3 facing{};  ///< The point that it looks at.
};

struct PlayerState {
  bool present = false;
  bool out = false;        ///< Caught for good, and watching the others.
  bool sheltered = false;  ///< Cannot be seen for now.
  bool moving = false;     ///< Changed position in their last step.
  bool working = false;    ///< Holding interact at the active objective.
  Gait gait = Gait::walk;
  Body body{};
  double yaw_deg = 0;
  int teleports = 0;
  int catches = 0;
  SightVerdict sight{};  ///< Of the guard who sees them best, or else of the first guard.
  int seen_by = nobody;
  double meter = 0;  ///< From 0 to 1.
  CameraDirective camera{};
};

/// How a guard carries himself. `listening` is turning to, staring at or hunting for something.
enum class GuardPose : std::uint8_t { asleep, waking, calm, listening, spotting, chasing };
inline constexpr auto guard_pose_names = std::to_array<std::string_view>(
    {"asleep", "waking", "calm", "listening", "spotting", "chasing"});

struct GuardState {
  Vec3 position{};
  double yaw_deg = 0;        ///< His gaze.
  std::string_view state{};  ///< In the game's own words, such as "awake" or "patrol".
  GuardPose pose = GuardPose::calm;
  int noise_count = 0;

  bool watching() const { return pose != GuardPose::asleep && pose != GuardPose::waking; }
};

enum class EventType : std::uint8_t { noise, caught, objective, chase, won, lost };
inline constexpr auto event_type_names =
    std::to_array<std::string_view>({"noise", "caught", "objective", "chase", "won", "lost"});

struct Event {
  EventType type = EventType::noise;
  int player = nobody;
  int guard = nobody;
  int objective = nobody;
  Vec3 position{};  ///< For a catch, where the player was before any teleport.
  /// A noise is a "creak", "sprint" or "rope"; a catch is by "sight" or "touch"; a round is lost
  /// to "time", or when everybody is "out" or has "left".
  std::string_view cause{};
  SightVerdict sight{};      ///< For a catch or a chase: how the guard saw the player.
  int noise_maker = nobody;  ///< For a catch or a chase: whose noise had drawn that guard.
};

/// A sound is one of "creak", "sprint", "rope", "wake", "sleep", "alert", "chase", "caught",
/// "objective", "won" and "lost". A title is a few words shown large.
struct Cue {
  enum class Kind : std::uint8_t { sound, title };

  Kind kind = Kind::sound;
  std::string_view text{};
  Vec3 position{};
  int audience = nobody;  ///< The one player who gets it, or `nobody` for the whole room.
};

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr auto outcome_names = std::to_array<std::string_view>({"playing", "won", "lost"});

struct RoundState {
  int tick = 0;  ///< How many have been played.
  Outcome outcome = Outcome::playing;
  int winner = nobody;               ///< Set only by a game that one player wins.
  std::vector<PlayerState> players;  ///< By seat.
  std::vector<GuardState> guards;
  int objectives_done = 0;        ///< So also the index of the active one.
  double objective_progress = 0;  ///< Of the active one, from 0 to 1.
  std::vector<Event> events;      ///< Of this tick alone.
  std::vector<Cue> cues;          ///< Of this tick alone.
};

}  // namespace tiptoe
