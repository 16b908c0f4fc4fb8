#include "config/game/load_game.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/wording.hpp"
#include "config/map/canonical.hpp"
#include "config/map/load_map.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

/// A file in a config folder keeps to that one.
GameReader reader_for(const Document& game_file, const Folder& config_folder) {
  const Folder own = config_folder_of(game_file);
  return GameReader(own ? own : config_folder);
}

}  // namespace

Result<Game> load_game(std::string_view name_or_path, const Folder& config_folder) {
  Diagnostics diagnostics;
  const SharedDocument document = open_argument("games", name_or_path, diagnostics, config_folder);
  if (!document) return diagnostics.failure();
  auto game = reader_for(*document, config_folder).read(Field(*document, diagnostics));
  if (!game) return diagnostics.failure();
  game->warnings = diagnostics.warnings();
  return std::move(*game);
}

std::optional<Game> derive_game(const Field& game, const Field& settings, const Field& map,
                                const Folder& config_folder) {
  if (game.is(JsonKind::object)) {
    std::optional<Game> in_place = GameReader(config_folder).derive(game, settings, map);
    if (in_place) in_place->file.clear();
    return in_place;
  }
  const SharedDocument document = open_reference("games", game, config_folder);
  if (!document) return std::nullopt;
  return reader_for(*document, config_folder)
      .derive(Field(*document, game.diagnostics()), settings, map);
}

Result<Game> restore_game(std::string_view name, std::string_view type,
                          std::string_view settings_json, std::string_view map_json,
                          std::shared_ptr<const script::Program> program) {
  Game game;
  game.name = game.title = name;
  game.script = std::move(program);
  game.type = game.script ? &game.script->type : find_game_type(type);
  if (game.type == nullptr) {
    return fail(fmt::format("this Tiptoe has no game type {}", quote(excerpt(type))));
  }
  const Result<Document> settings = Document::parse(settings_json, "the recorded settings");
  if (!settings) return tl::unexpected(settings.error());
  Diagnostics diagnostics;
  game.settings = game.type->default_settings();
  read_settings(Field(*settings, diagnostics), game.settings);
  if (!diagnostics.ok()) return diagnostics.failure();

  const auto map = parse_map(map_json, "the recorded map");
  if (!map) return tl::unexpected(map.error());
  game.map = *map;
  game = with_rules(std::move(game));
  for (const MapProblem& problem : game.rules->problems()) {
    if (!problem.stops_scenarios) continue;
    return fail(fmt::format("the recorded map: {}: {}", problem.path, problem.message));
  }
  return game;
}

Game with_rules(Game game) {
  game.map_hash = sha256_hex(map_to_json(*game.map));
  make_rules(game);
  return game;
}

}  // namespace tiptoe::config
