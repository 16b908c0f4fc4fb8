#include "server/live/rooms/active_config.hpp"

#include "protocol/codec.hpp"

namespace tiptoe::rooms {

protocol::Bytes ServedGame::opening_in(const protocol::Dialect& dialect) const {
  protocol::Bytes opening = start_packet;
  for (const rounds::Detail& detail : details) {
    if (dialect.extensions[detail.extension_kind]) opening += detail.packet;
  }
  return opening;
}

ActiveConfig::ActiveConfig(config::ServerSettings server_settings,
                           std::span<const std::shared_ptr<const config::Game>> catalog,
                           const ActiveConfig* earlier)
    : settings(std::move(server_settings)) {
  for (const auto& game : catalog) games.push_back(serve(game, earlier));
}

std::shared_ptr<const ServedGame> ActiveConfig::serve(
    const std::shared_ptr<const config::Game>& game, const ActiveConfig* earlier) const {
  const auto served = std::make_shared<ServedGame>(
      ServedGame{game, protocol::encode(rounds::start_game_of(*game, settings.tick_rate)),
                 rounds::details_of(*game), rounds::extensions_needed_by(*game)});
  for (const ActiveConfig* config : {this, earlier}) {
    if (config == nullptr) continue;
    for (const auto& other : config->games) {
      if (other->game->map_hash == game->map_hash) served->chunks = other->chunks;
      if (other->game->rules == game->rules) served->bots = other->bots;
    }
  }
  if (!served->chunks) {
    served->chunks = std::make_shared<std::vector<rounds::EncodedChunk>>(
        rounds::encode_chunks(game->map->world));
  }
  if (!served->bots) served->bots = bots::seat_bots(*game->rules);
  return served;
}

std::shared_ptr<const ServedGame> ActiveConfig::find(std::string_view name) const {
  for (const auto& served : games) {
    if (served->game->name == name) return served;
  }
  return nullptr;
}

std::shared_ptr<const ServedGame> ActiveConfig::default_game() const {
  auto named = find(settings.rooms.default_game);
  return named ? named : games.front();
}

}  // namespace tiptoe::rooms
