#include "config/game/game_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "config/files/files.hpp"
#include "config/game/lineage.hpp"
#include "config/game/looks.hpp"
#include "config/game/script_reader.hpp"
#include "config/json/wording.hpp"
#include "config/settings/settings.hpp"
#include "minigames/devices/traps.hpp"

namespace tiptoe::config {
namespace {

/// What a daily game's settings are checked on.
constexpr std::string_view bare_field = R"({
  "bounds": {"min": [-15, -1, -15], "max": [15, 22, 15]},
  "fills": [{"from": [-15, -1, -15], "to": [15, -1, 15], "block": "grass"}],
  "spawn": [0.5, 0, -11.5], "objectives": [[0.5, 0, 12.5]], "guards": [{"position": [0.5, 0, 0.5]}]
})";

/// "Night Shift" for "night_shift".
std::string title_from(std::string name) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] == '_' || name[at] == '-') name[at] = ' ';
    if (at > 0 && name[at - 1] != ' ') continue;
    name[at] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[at])));
  }
  return name;
}

/// All but the map. The type is null if it is missing or unknown.
Game read_description(const Field& object, const Lineage& lineage) {
  const std::filesystem::path file = object.document().name();
  Game game;
  game.name = file.stem();
  if (object.document().folder()) game.file = file;
  game.title = object["title"].text(max_title_bytes).value_or(title_from(game.name));
  game.description = object["description"].text(max_description_bytes).value_or("");
  object["enabled"].flag();
  if (const Field looks = lineage["looks"]) game.looks = std::make_shared<Looks>(read_looks(looks));
  lineage.read_type(game);
  if (game.type == nullptr) {
    object.members();
    return game;
  }
  game.daily = lineage.is_daily();
  if (game.daily && game.type->name != "azrael_sneak")
    lineage["daily"].reject("only a game of type azrael_sneak can be daily");
  if (game.daily) object["map"].reject("a daily game draws its own map; delete this or \"daily\"");
  game.settings = lineage.settings(*game.type);
  return game;
}

}  // namespace

std::string rules_hash_of(const Game& game) {
  return sha256_hex(fmt::format("{}\n{}\n{}{}{}", game.type->name,
                                settings_to_json(without_unused_additions(game.settings)),
                                game.map_hash, game.seed ? fmt::format("\n{}", *game.seed) : "",
                                game.script ? script_content(game.script->source) : ""));
}

void make_rules(Game& game) {
  game.rules = game.type->make_rules(game.settings, game.map);
  game.rules_hash = rules_hash_of(game);
}

std::optional<Game> GameReader::read(const Field& object) {
  const std::size_t mistakes = object.diagnostics().count();
  if (!object.expect_version()) return std::nullopt;
  const Lineage lineage(object, config_folder_);
  auto game = finish(read_description(object, lineage), object, lineage["map"], Purpose::play);
  return object.diagnostics().count() == mistakes ? game : std::nullopt;
}

std::optional<Game> GameReader::derive(const Field& object, const Field& settings,
                                       const Field& map) {
  const std::size_t mistakes = object.diagnostics().count();
  if (!object.expect_version()) return std::nullopt;
  const Lineage lineage(object, config_folder_);
  Game base = read_description(object, lineage);
  if (map) base.daily = false;
  if (base.type != nullptr) read_settings(settings, base.settings);
  auto game = finish(std::move(base), object, map ? map : lineage["map"], Purpose::scenario);
  return object.diagnostics().count() == mistakes ? game : std::nullopt;
}

std::optional<Game> GameReader::draft(const Field& object, const Field& map) {
  if (!object.expect_version()) return std::nullopt;
  Game base = read_description(object, Lineage(object, config_folder_));
  base.daily = false;
  return finish(std::move(base), object, map, Purpose::draft);
}

std::optional<Game> GameReader::finish(Game game, const Field& object, const Field& map,
                                       Purpose purpose) try {
  const std::optional<LoadedMap> loaded =
      game.daily ? load_bare_field(object.diagnostics()) : load(map, game);
  if (game.type == nullptr) return std::nullopt;
  if (!loaded || !loaded->built.map) {
    if (object.diagnostics().ok()) object.reject("its type has no default map, so name a \"map\"");
    return std::nullopt;
  }
  if (purpose == Purpose::play && !loaded->object.required("spawn")) return std::nullopt;
  game.map = loaded->built.map;
  game.map_hash = loaded->built.hash;
  if (game.script && scrutiny_ == Scrutiny::traps)
    check_spelling(*game.script, object.diagnostics());
  parts_->give_rules(game);
  game.undrawn_hash = game.rules_hash;

  // A map can suit one game and not another, whose guards are taller.
  const std::string suffix =
      loaded->document ? fmt::format(" (in the game {})", quote(game.name)) : "";
  const std::vector<MapProblem> problems = game.rules->problems();
  for (const MapProblem& problem : problems) {
    if (purpose == Purpose::draft) continue;
    if (purpose == Purpose::scenario && !problem.stops_scenarios) continue;
    loaded->object.nearest(problem.path).reject(problem.message + suffix);
  }
  for (const MapProblem& unused : game.rules->unused_parts()) {
    loaded->object.nearest(unused.path).warn(unused.message + suffix);
  }
  // Checking a folder would otherwise walk every shipped game.
  if (scrutiny_ == Scrutiny::traps && problems.empty() && !game.daily &&
      (!config_folder_ || object.document().folder() || loaded->object.document().folder())) {
    for (const MapProblem& trap : find_traps(*game.rules))
      loaded->object.nearest(trap.path).warn(trap.message + suffix);
  }
  return game;
} catch (const std::bad_alloc&) {
  object.reject("ran out of memory while studying this game's map");
  return std::nullopt;
}

std::optional<GameReader::LoadedMap> GameReader::load(const Field& map, const Game& game) {
  const bool is_scripted = game.script != nullptr;
  if (map.is(JsonKind::object)) return LoadedMap{nullptr, map, parts_->map_in(map, is_scripted)};
  if (!map && game.type == nullptr) return std::nullopt;
  const SharedDocument document =
      map ? open_reference("maps", map, config_folder_)
          : open_named("maps", game.type->default_map, config_folder_, map.diagnostics());
  if (!document) return std::nullopt;
  const std::pair key(document->name(), is_scripted);
  if (!maps_by_file_.contains(key)) {
    const Field object(*document, map.diagnostics());
    maps_by_file_.emplace(key, LoadedMap{document, object, parts_->map_in(object, is_scripted)});
  }
  return maps_by_file_.at(key);
}

GameReader::LoadedMap GameReader::load_bare_field(Diagnostics& diagnostics) {
  const auto document =
      std::make_shared<const Document>(Document::parse(bare_field, "(the day's map)").value());
  const Field object(*document, diagnostics);
  return {document, object, parts_->map_in(object, false)};
}

}  // namespace tiptoe::config
