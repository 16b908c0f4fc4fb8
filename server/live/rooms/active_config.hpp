#pragma once

#include <memory>
#include <span>
#include <vector>

#include "config/game/game.hpp"
#include "config/server/server_settings.hpp"
#include "server/live/names/rules.hpp"
#include "server/rounds/packets/game_packets.hpp"
#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::rooms {

/// A game with the bytes that all its players are sent, encoded once.
struct ServedGame {
  std::shared_ptr<const config::Game> game;
  protocol::Bytes start_packet;
  std::vector<rounds::Detail> details;
  protocol::Extensions needed_extensions;
  std::shared_ptr<const std::vector<rounds::EncodedChunk>> chunks;
  bots::SeatBotMaker bots;  ///< Empty for a game that has none.

  /// StartGame, and as much of what follows it as the client knows.
  protocol::Bytes opening_in(const protocol::Dialect& dialect) const;
};

/// The games and the settings in force. It never changes: a reload makes another.
struct ActiveConfig {
  /// There is at least one game. What is costly and has not changed is shared with `earlier`.
  ActiveConfig(config::ServerSettings server_settings,
               std::span<const std::shared_ptr<const config::Game>> catalog,
               const ActiveConfig* earlier = nullptr);

  /// Prepares a game for this config, without adding it.
  std::shared_ptr<const ServedGame> serve(const std::shared_ptr<const config::Game>& game,
                                          const ActiveConfig* earlier) const;

  /// Null if there is none.
  std::shared_ptr<const ServedGame> find(std::string_view name) const;
  std::shared_ptr<const ServedGame> default_game() const;
  int ticks_in(double seconds) const { return -floor_to_int(-seconds * settings.tick_rate); }

  config::ServerSettings settings;
  names::Rules name_rules{settings.names};
  std::vector<std::shared_ptr<const ServedGame>> games;
};

}  // namespace tiptoe::rooms
