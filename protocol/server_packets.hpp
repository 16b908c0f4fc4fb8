#pragma once

#include <variant>

#include "protocol/actors.hpp"
#include "protocol/start_game.hpp"

namespace tiptoe::protocol {

/// The last packet of a connection. Its id and layout are the same in every version.
struct Disconnect {
  std::string reason;   ///< For a program, such as "room_full".
  std::string message;  ///< For the player.

  auto fields() { return std::tie(reason, message); }
};

/// The first packet of a connection that is not refused.
struct Welcome {
  std::uint32_t version = 0;
  std::uint32_t member = 0;  ///< This client's id in the roster.
  std::string room{};
  std::string token{};  ///< Takes the seat back after a lost connection.

  auto fields() { return std::tie(version, member, room, token); }
};

enum class Phase : std::uint8_t { waiting, countdown, playing, results };

struct MemberInfo {
  std::uint32_t id = 0;
  std::string name{};
  int seat = none;  ///< A spectator has none.
  bool connected = false;
  bool wants_rematch = false;

  auto fields() { return std::tie(id, name, seat, connected, wants_rematch); }
};

/// Sent whole whenever any of it changes.
struct RoomState {
  std::string code;
  std::string next_game{};  ///< What the next round will play.
  bool is_public = false;
  Phase phase = Phase::waiting;
  std::uint32_t seconds_left = 0;  ///< Of the countdown, or until a rematch that was asked for.
  std::uint32_t host = 0;
  std::vector<MemberInfo> members{};

  auto fields() { return std::tie(code, next_game, is_public, phase, seconds_left, host, members); }
};

/// Sets every actor's numbers to 0, so the changes that follow are the whole state.
struct Resync {
  std::uint32_t round = 0;
  std::uint8_t seats = 0;
  std::uint32_t guards = 0;
  int seat = none;   ///< This client's own.
  int focus = none;  ///< The seat whose camera it is sent.

  auto fields() { return std::tie(round, seats, guards, seat, focus); }
};

struct MovePlayer {
  std::uint8_t seat = 0;
  PlayerNumbers changes{};

  auto fields() { return std::tie(seat, changes); }
};

struct MoveGuard {
  std::uint32_t guard = 0;
  GuardNumbers changes{};

  auto fields() { return std::tie(guard, changes); }
};

struct MoveCamera {
  std::uint8_t seat = 0;
  CameraNumbers changes{};

  auto fields() { return std::tie(seat, changes); }
};

struct UpdateProgress {
  ProgressNumbers changes{};

  auto fields() { return std::tie(changes); }
};

/// The player's exact body after the input that this tick acknowledges. A teleport is one of these
/// in a tick where the player's teleport count rose.
struct CorrectMovement {
  Vec3 position{};
  double vertical_speed = 0;
  bool on_ground = false;

  auto fields() { return std::tie(position, vertical_speed, on_ground); }
};

/// Why a player was seen.
struct Sighting {
  std::uint8_t rule = 0;
  double weight = 0, distance = 0, offset_deg = 0;

  auto fields() { return std::tie(rule, weight, distance, offset_deg); }
};

struct GameEvent {
  std::uint8_t kind = 0;
  int player = none, guard = none, objective = none;
  Point position{};
  std::string cause{};
  std::optional<Sighting> sight{};
  int noise_maker = none;

  auto fields() {
    return std::tie(kind, player, guard, objective, position, cause, sight, noise_maker);
  }
};

struct PlaySound {
  std::string name;
  Point position{};

  auto fields() { return std::tie(name, position); }
};

struct ShowTitle {
  std::string text;

  auto fields() { return std::tie(text); }
};

/// Ends a tick's packets: the actors' numbers are now the state after it.
struct EndTick {
  std::uint32_t tick = 0;
  std::uint32_t last_input = 0;  ///< The newest of this client's inputs that has been dealt with.

  auto fields() { return std::tie(tick, last_input); }
};

struct PlayerResult {
  int seat = none;
  std::string name{};
  std::uint32_t catches = 0;

  auto fields() { return std::tie(seat, name, catches); }
};

/// Sent when a round ends, and again once the leaderboard has stored it.
struct Results {
  std::uint8_t outcome = 0;
  std::string cause{};  ///< Of a loss.
  double seconds = 0;
  int winner = none;
  std::uint32_t party_size = 0;
  std::vector<PlayerResult> players{};
  std::uint32_t rank = 0;  ///< From 1, or 0 while there is none.
  std::string replay{};    ///< The recording's id, or empty.

  auto fields() {
    return std::tie(outcome, cause, seconds, winner, party_size, players, rank, replay);
  }
};

struct SpotMarked {
  std::uint32_t member = 0;
  Point position{};

  auto fields() { return std::tie(member, position); }
};

struct Announcement {
  std::string text;

  auto fields() { return std::tie(text); }
};

struct Pong {
  std::uint32_t stamp = 0;

  auto fields() { return std::tie(stamp); }
};

/// A packet's id is its place in this list, so new ones go at the end.
using ServerPacket =
    std::variant<Disconnect, Welcome, RoomState, StartGame, Chunk, Resync, MovePlayer, MoveGuard,
                 MoveCamera, UpdateProgress, CorrectMovement, GameEvent, PlaySound, ShowTitle,
                 EndTick, Results, SpotMarked, Announcement, Pong>;

}  // namespace tiptoe::protocol
