#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "minigames/map.hpp"
#include "minigames/movement.hpp"
#include "minigames/sight.hpp"
#include "world/changing_world.hpp"

// What a round gives back after each tick, in terms that no one game owns. Every string_view here
// is of a literal or of the rules, so it outlives the round.
namespace tiptoe {

/// In place of the index of a player, a guard or an objective.
inline constexpr int nobody = -1;

/// For how long somebody who has worked on no objective must play to count as one of the party.
inline constexpr int seconds_to_count_as_player = 10;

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

enum class EventType : std::uint8_t { noise, caught, objective, chase, won, lost, script };
inline constexpr auto event_type_names = std::to_array<std::string_view>(
    {"noise", "caught", "objective", "chase", "won", "lost", "script"});

struct Event {
  EventType type = EventType::noise;
  int player = nobody;
  int guard = nobody;
  int objective = nobody;
  Vec3 position{};  ///< For a catch, where the player was before any teleport.
  /// A noise is a "creak", "sprint", "rope" or "acorn"; a catch is by "sight" or "touch"; a round
  /// is lost to "time", for want of "lives", or when everybody is "out" or has "left"; or by a
  /// "script", a "script_error" or a "script_budget".
  std::string_view cause{};
  SightVerdict sight{};      ///< For a catch or a chase: how the guard saw the player.
  int noise_maker = nobody;  ///< For a catch or a chase: whose noise had drawn that guard.
  // What a script has emitted.
  std::string name{};
  std::variant<std::monostate, bool, double, std::string> value{};
};

/// A sound is one that client/src/audio/sounds.ts has. A title is a few words shown large.
struct Cue {
  enum class Kind : std::uint8_t { sound, title };

  Kind kind = Kind::sound;
  std::string text{};
  Vec3 position{};
  int audience = nobody;  ///< The one player who gets it, or `nobody` for the whole room.
  int source = nobody;    ///< The player whom it would give away.
};

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr auto outcome_names = std::to_array<std::string_view>({"playing", "won", "lost"});

struct Captive {
  int seat = nobody;
  int until_tick = 0;

  bool operator==(const Captive&) const = default;
};

/// What the party's catches have cost it.
struct Stakes {
  int lives_left = 0;  ///< Stays 0 where there is no limit.
  int catches = 0;
  double price_seconds = 0;  ///< The score is the time plus this.
  double wariness = 0;       ///< Guards are 1 plus this times as quick as at first.
  std::vector<Captive> caged{};

  bool operator==(const Stakes&) const = default;
};

enum class ObjectiveStatus : std::uint8_t { closed, open, done };
inline constexpr auto objective_status_names =
    std::to_array<std::string_view>({"closed", "open", "done"});

struct ObjectiveState {
  ObjectiveStatus status = ObjectiveStatus::closed;
  double progress = 0;  ///< From 0 to 1.

  bool operator==(const ObjectiveState&) const = default;
};

enum class ThingState : std::uint8_t { resting, carried, flying, gone };
inline constexpr auto thing_state_names =
    std::to_array<std::string_view>({"resting", "carried", "flying", "gone"});

/// Something in a round that is neither a player nor a guard.
struct Thing {
  std::string_view model{};
  Vec3 position{};  ///< Not kept up while it is carried.
  ThingState state = ThingState::resting;
  int holder = nobody;
  double yaw_deg = 0;
  double size = 1;

  bool operator==(const Thing&) const = default;
};

/// What a script, or a game with roles, keeps for a seat.
struct Standing {
  int team = 0;
  int score = 0;     ///< A set adds these up.
  double speed = 1;  ///< Multiplies the player's.
  bool won = false;
  int role = 0;                  ///< In `Stage::roles`.
  BlockId disguise = air_block;  ///< What the player looks like, if not themselves.
  bool settled = false;          ///< The disguise has snapped to the grid.

  bool operator==(const Standing&) const = default;
};

struct RoundState {
  int tick = 0;  ///< How many have been played.
  Outcome outcome = Outcome::playing;
  int winner = nobody;               ///< Set only by a game that one player wins.
  std::vector<PlayerState> players;  ///< By seat.
  std::vector<GuardState> guards;
  int objectives_done = 0;        ///< Where they come in order, also the index of the active one.
  double objective_progress = 0;  ///< Of the one that is furthest on, from 0 to 1.
  std::vector<Event> events;      ///< Of this tick alone.
  std::vector<Cue> cues;          ///< Of this tick alone.

  std::optional<Stakes> stakes{};
  std::vector<ObjectiveState> objectives{};  ///< Empty where they come in order.
  std::vector<Thing> things{};               ///< Each keeps its index.
  std::vector<DeviceState> devices{};        ///< As the map lists them.
  std::vector<BlockChange> block_changes{};  ///< Of this tick alone.

  std::vector<Standing> standings{};  ///< By seat, with a script or with roles.

  // In a scripted game.
  std::vector<std::string> sidebar{};
  std::vector<std::string> printed{};  ///< Of this tick alone.
  std::string fault{};  ///< "FILE:LINE: cause" and the stack, if that ended the round.

  double price_seconds() const { return stakes ? stakes->price_seconds : 0; }
  int role_of(int seat) const { return standings.empty() ? 0 : standings[seat].role; }
  bool is_caged(int seat) const {
    return stakes && std::ranges::count(stakes->caged, seat, &Captive::seat) > 0;
  }
};

}  // namespace tiptoe
