#pragma once

#include <array>
#include <string_view>

#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// Why a client is turned away or sent off.
struct Reason {
  std::string_view code;     ///< For a program, and the label of a metric.
  std::string_view message;  ///< For the player.
  int http_status = 400;     ///< Where the same answer is given over HTTP.

  protocol::Disconnect packet() const { return {std::string(code), std::string(message)}; }
};

namespace reason {

inline constexpr Reason outdated{"outdated", "The game has been updated. Reload the page."};
inline constexpr Reason no_such_room{"no_such_room",
                                     "There is no room with that code. It may have closed.", 404};
inline constexpr Reason no_such_game{"no_such_game", "This server has no game of that name."};
inline constexpr Reason room_full{"room_full", "That room is full."};
inline constexpr Reason server_full{"server_full",
                                    "The server is full. Try again in a little while.", 503};
inline constexpr Reason shutting_down{"shutting_down", "The server is shutting down.", 503};
inline constexpr Reason too_many_rooms{"rate_limited",
                                       "Too many new rooms from your address. Wait a minute.", 429};
inline constexpr Reason too_many_codes{
    "rate_limited", "Too many wrong codes from your address. Wait a minute.", 429};
inline constexpr Reason too_many_joins{"rate_limited",
                                       "Too many joins from your address. Wait a minute.", 429};
inline constexpr Reason kicked{"kicked", "An operator removed you from the room."};
inline constexpr Reason removed{"removed", "The host removed you from the room."};
inline constexpr Reason room_locked{"room_locked", "The host has locked that room.", 403};
inline constexpr Reason banned{"banned", "An operator has banned you from this server for a time.",
                               403};
inline constexpr Reason room_closed{"room_closed", "An operator closed the room."};
inline constexpr Reason replaced{"replaced", "You joined this room from another tab or device."};
inline constexpr Reason idle{"idle", "The room closed because nobody was playing."};
inline constexpr Reason away{"idle",
                             "You were away for a whole round, and there was no room to watch."};
inline constexpr Reason left{"left", "You left the room."};
inline constexpr Reason game_error{"game_error",
                                   "The game ran into a fault, so the room was closed."};
inline constexpr Reason bad_packet{"bad_packet", "The server could not read a message"};
inline constexpr Reason too_large{"too_large", "A message was larger than the server allows."};
inline constexpr Reason too_fast{"too_fast", "Messages came faster than the server allows."};
inline constexpr Reason too_slow{"too_slow", "Your connection could not keep up."};
inline constexpr Reason no_hello{"no_hello", "The client did not say hello in time."};
inline constexpr Reason timeout{"timeout", "The server heard nothing from you for too long."};
inline constexpr Reason lost{"lost", "The connection was closed."};

/// Those that count as refusals in the metrics.
inline constexpr auto refusals = std::to_array<Reason>(
    {outdated, no_such_room, no_such_game, room_full, server_full, shutting_down, too_many_rooms,
     bad_packet, too_large, too_fast, too_slow, no_hello, timeout});

}  // namespace reason
}  // namespace tiptoe::rooms
