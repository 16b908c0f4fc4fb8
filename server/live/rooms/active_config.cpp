#include "server/live/rooms/active_config.hpp"

#include <map>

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
                           std::span<const std::shared_ptr<const config::Game>> catalog)
    : settings(std::move(server_settings)) {
  std::map<std::string, std::shared_ptr<const std::vector<rounds::EncodedChunk>>> chunks_by_hash;
  for (const auto& game : catalog) {
    auto& chunks = chunks_by_hash[game->map_hash];
    if (!chunks)
      chunks = std::make_shared<std::vector<rounds::EncodedChunk>>(
          rounds::encode_chunks(game->map->world));
    games.push_back(std::make_shared<ServedGame>(
        ServedGame{game, protocol::encode(rounds::start_game_of(*game, settings.tick_rate)),
                   rounds::details_of(*game), rounds::extensions_needed_by(*game), chunks,
                   bots::seat_bots(*game->rules)}));
  }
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
