// Made by scripts/generate-protocol from protocol/declaration/packets.ts.

#pragma once

#include <variant>

#include "protocol/generated/values.hpp"

namespace tiptoe::protocol {

/// A client's first packet.
struct Hello {
  static constexpr std::uint8_t packet_id = 0;

  std::uint32_t version{};

  auto fields() { return std::tie(version); }
};

/// What the player presses for one step.
struct PlayerInput {
  static constexpr std::uint8_t packet_id = 1;

  std::uint32_t number{};     ///< Counts up from 1 on each connection.
  std::uint32_t teleports{};  ///< The player's count, as the client last heard it.
  std::int8_t move_x{};       ///< 127 is a full push, in world axes.
  std::int8_t move_z{};
  std::uint8_t buttons{};  ///< `Button` bits.

  auto fields() { return std::tie(number, teleports, move_x, move_z, buttons); }
};

/// Answered in the next tick's message.
struct Ping {
  static constexpr std::uint8_t packet_id = 2;

  std::uint32_t stamp{};

  auto fields() { return std::tie(stamp); }
};

/// Of several in one tick, the last counts.
struct Rename {
  static constexpr std::uint8_t packet_id = 3;

  std::string name{};

  auto fields() { return std::tie(name); }
};

/// From players only, twice a second at most.
struct MarkSpot {
  static constexpr std::uint8_t packet_id = 4;

  Point position{};

  auto fields() { return std::tie(position); }
};

/// The host's choice for the next round.
struct ChooseGame {
  static constexpr std::uint8_t packet_id = 5;

  std::string game{};

  auto fields() { return std::tie(game); }
};

/// From a spectator, it also takes a free seat.
struct Rematch {
  static constexpr std::uint8_t packet_id = 6;

  auto fields() { return std::tie(); }
};

/// Frees the seat at once. Merely closing the socket holds it.
struct Leave {
  static constexpr std::uint8_t packet_id = 7;

  auto fields() { return std::tie(); }
};

/// Gives up a seat, or takes a free one. One given up in a round stays so until it ends.
struct Spectate {
  static constexpr std::uint8_t packet_id = 8;

  bool watching{};

  auto fields() { return std::tie(watching); }
};

/// Whose camera a spectator, or a player who is out, is sent.
struct Follow {
  static constexpr std::uint8_t packet_id = 9;

  int seat{none};

  auto fields() { return std::tie(seat); }
};

/// The host is looking through the games, which holds a rematch back for up to 30 s.
struct Choosing {
  static constexpr std::uint32_t extension_kind = 0;

  bool active{};

  auto fields() { return std::tie(active); }
};

/// Throws what the player carries, or points for a role.
struct Throw {
  static constexpr std::uint32_t extension_kind = 1;

  Point target{};

  auto fields() { return std::tie(target); }
};

/// Begins the next round at once. For a lone player, or the host of a private room.
struct Restart {
  static constexpr std::uint32_t extension_kind = 2;

  auto fields() { return std::tie(); }
};

/// From players only, once a second at most.
struct Call {
  static constexpr std::uint32_t extension_kind = 3;

  CallKind call{};

  auto fields() { return std::tie(call); }
};

struct Ready {
  static constexpr std::uint32_t extension_kind = 4;

  bool ready{};

  auto fields() { return std::tie(ready); }
};

/// For the host of a private room.
struct KeepOrder {
  static constexpr std::uint32_t extension_kind = 5;

  bool locked{};
  bool waits_for_ready{};

  auto fields() { return std::tie(locked, waits_for_ready); }
};

/// Likewise. They stay out of this room.
struct RemoveMember {
  static constexpr std::uint32_t extension_kind = 6;

  std::uint32_t member{};

  auto fields() { return std::tie(member); }
};

/// Until the next input, each step has the last one's buttons and no move.
struct Rest {
  static constexpr std::uint32_t extension_kind = 7;

  auto fields() { return std::tie(); }
};

using ClientPacket = std::variant<Hello, PlayerInput, Ping, Rename, MarkSpot, ChooseGame, Rematch,
                                  Leave, Spectate, Follow, Choosing, Throw, Restart, Call, Ready,
                                  KeepOrder, RemoveMember, Rest, UnknownPacket>;

/// By kind.
inline constexpr auto client_extension_names = std::to_array<std::string_view>(
    {"choosing", "throw", "restart", "call", "ready", "keep_order", "remove_member", "rest"});

}  // namespace tiptoe::protocol
