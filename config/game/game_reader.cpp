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
#include "config/map/canonical.hpp"
#include "config/map/limits.hpp"
#include "config/map/load_map.hpp"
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

void make_rules(Game& game) {
  game.rules = game.type->make_rules(game.settings, game.map);
  game.rules_hash = sha256_hex(fmt::format(
      "{}\n{}\n{}{}{}", game.type->name, settings_to_json(without_unused_additions(game.settings)),
      game.map_hash, game.seed ? fmt::format("\n{}", *game.seed) : "",
      game.script ? script_content(game.script->source) : ""));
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

std::optional<Game> GameReader::finish(Game game, const Field& object, const Field& map,
                                       Purpose purpose) {
  const std::optional<LoadedMap> loaded =
      game.daily ? load_bare_field(object.diagnostics()) : load(map, game.type);
  if (game.type == nullptr) return std::nullopt;
  if (!loaded || !loaded->map) {
    if (object.diagnostics().ok()) object.reject("its type has no default map, so name a \"map\"");
    return std::nullopt;
  }
  if (purpose == Purpose::play && !loaded->object.required("spawn")) return std::nullopt;
  game.map = loaded->map;
  game.map_hash = loaded->hash;
  if (game.script && !game.map->keeps_palette) {
    const auto with_palette = std::make_shared<Map>(*game.map);
    with_palette->keeps_palette = true;
    game.map = with_palette;
    game.map_hash = sha256_hex(map_to_json(*game.map));
  }
  if (game.script && scrutiny_ == Scrutiny::traps)
    check_spelling(*game.script, object.diagnostics());
  make_rules(game);
  game.undrawn_hash = game.rules_hash;

  // A map can suit one game and not another, whose guards are taller.
  const std::string suffix =
      loaded->document ? fmt::format(" (in the game {})", quote(game.name)) : "";
  const std::vector<MapProblem> problems = game.rules->problems();
  for (const MapProblem& problem : problems) {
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
}

std::optional<GameReader::LoadedMap> GameReader::load(const Field& map, const GameType* type) {
  if (map.is(JsonKind::object)) return build(nullptr, map);
  if (!map && type == nullptr) return std::nullopt;
  const SharedDocument document =
      map ? open_reference("maps", map, config_folder_)
          : open_named("maps", type->default_map, config_folder_, map.diagnostics());
  if (!document) return std::nullopt;
  if (!maps_by_file_.contains(document->name())) {
    maps_by_file_.emplace(document->name(), build(document, Field(*document, map.diagnostics())));
  }
  return maps_by_file_.at(document->name());
}

GameReader::LoadedMap GameReader::load_bare_field(Diagnostics& diagnostics) {
  const auto document =
      std::make_shared<const Document>(Document::parse(bare_field, "(the day's map)").value());
  return build(document, Field(*document, diagnostics));
}

GameReader::LoadedMap GameReader::build(SharedDocument document, const Field& object) {
  LoadedMap loaded{std::move(document), object, read_map(object), ""};
  if (!loaded.map) return loaded;
  const std::vector<FilledBox> boxes = merged_boxes(loaded.map->world, max_fills);
  const std::string canonical = boxes.size() > max_fills ? "" : map_to_json(*loaded.map, boxes);
  // Recordings hold the map in this form, one box to a line, and must be able to read it back.
  if (boxes.size() > max_fills || canonical.size() > Document::max_bytes ||
      std::cmp_greater(std::ranges::count(canonical, '\n'), max_fills)) {
    object.reject(
        fmt::format("is too intricate to record: its blocks make over {} boxes or {} bytes",
                    max_fills, Document::max_bytes));
    return {std::move(loaded.document), object, nullptr, ""};
  }
  loaded.hash = sha256_hex(canonical);
  return loaded;
}

}  // namespace tiptoe::config
