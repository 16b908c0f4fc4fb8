#pragma once

#include <variant>

#include "protocol/actors.hpp"

namespace tiptoe::protocol {

/// A client's first packet. Its id and layout are the same in every version.
struct Hello {
  std::uint32_t version = 0;

  auto fields() { return std::tie(version); }
};

namespace button {
enum Bit : std::uint8_t { jump = 1, sprint = 2, crouch = 4, interact = 8 };
}  // namespace button

/// What the player presses for one step.
struct PlayerInput {
  std::uint32_t number = 0;     ///< Counts up from 1 on each connection.
  std::uint32_t teleports = 0;  ///< The player's teleport count, as the client last heard it.
  std::int8_t move_x = 0, move_z = 0;
  std::uint8_t buttons = 0;

  auto fields() { return std::tie(number, teleports, move_x, move_z, buttons); }
};

struct Ping {
  std::uint32_t stamp = 0;

  auto fields() { return std::tie(stamp); }
};

struct Rename {
  std::string name;

  auto fields() { return std::tie(name); }
};

struct MarkSpot {
  Point position{};

  auto fields() { return std::tie(position); }
};

/// The host's choice for the next round.
struct ChooseGame {
  std::string game;

  auto fields() { return std::tie(game); }
};

struct Rematch {
  auto fields() { return std::tie(); }
};

/// Gives up the seat for good.
struct Leave {
  auto fields() { return std::tie(); }
};

/// Gives up the seat to watch, or takes a free one.
struct Spectate {
  bool watching = false;

  auto fields() { return std::tie(watching); }
};

/// Whose camera a spectator, or a player who is out, is sent.
struct Follow {
  int seat = none;

  auto fields() { return std::tie(seat); }
};

/// A packet's id is its place in this list, so new ones go at the end.
using ClientPacket = std::variant<Hello, PlayerInput, Ping, Rename, MarkSpot, ChooseGame, Rematch,
                                  Leave, Spectate, Follow>;

}  // namespace tiptoe::protocol
