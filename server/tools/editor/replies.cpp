#include "server/tools/editor/replies.hpp"

#include <nlohmann/json.hpp>

#include "config/files/sources.hpp"
#include "config/json/one_line.hpp"
#include "config/json/syntax.hpp"
#include "config/settings/settings.hpp"
#include "minigames/devices/traps.hpp"
#include "protocol/codec.hpp"
#include "server/rounds/packets/game_packets.hpp"
#include "server/tools/editor/reach.hpp"

namespace tiptoe::editor {
namespace {

using Json = nlohmann::ordered_json;

/// The map's file as plain JSON, with only the names of its prefabs and without its fills.
Json places_json(const config::Document& map) {
  config::Diagnostics unused;
  Json places = Json::object();
  for (const config::Field& member : config::Field(map, unused).children()) {
    if (member.key() == "prefabs") {
      places["prefabs"] = Json::array();
      for (const config::Field& prefab : member.children())
        places["prefabs"].push_back(prefab.key());
    } else if (member.key() != "fills") {
      places[std::string(member.key())] = Json::parse(
          config::blank_trailing_commas(config::blank_comments(std::string(member.source()))));
    }
  }
  return places;
}

void add_mistakes(Json& list, const std::vector<MapProblem>& problems, bool stop_play) {
  for (const MapProblem& problem : problems)
    list.push_back(
        {{"path", problem.path}, {"message", problem.message}, {"stops_play", stop_play}});
}

Json label_json(const std::optional<std::string>& label) { return label ? Json(*label) : Json(); }

}  // namespace

std::string levels_json(const Workshop& workshop) {
  Json levels = Json::array();
  for (const auto& [name, is_own, has_unsaved_work] : workshop.list())
    levels.push_back({{"name", name}, {"own", is_own}, {"unsaved", has_unsaved_work}});
  return config::one_line(Json{{"folder", workshop.folder().root().string()}, {"levels", levels}});
}

std::string draft_json(const Folder& folder, const Draft& draft,
                       const std::vector<std::string>& notes) {
  const config::Game& game = *draft.level().game;
  const Json places = places_json(*draft.level().map);
  Json mistakes = Json::array();
  if (!places.contains("spawn"))
    add_mistakes(mistakes, {{"spawn", "this game needs a spawn"}}, true);
  add_mistakes(mistakes, game.rules->problems(), true);
  add_mistakes(mistakes, game.rules->unused_parts(), false);
  return config::one_line(
      Json{{"name", draft.name()},
           {"title", game.title},
           {"description", game.description},
           {"type", game.type->name},
           {"files",
            {folder.name_of(draft.paths()[map_file]), folder.name_of(draft.paths()[game_file])}},
           {"revision", draft.revision()},
           {"unsaved", draft.has_unsaved_work()},
           {"own", config::may_exist(draft.paths()[game_file])},
           {"clash", draft.clash()},
           {"undo", label_json(draft.history().label(Way::undo))},
           {"redo", label_json(draft.history().label(Way::redo))},
           {"map", places},
           {"mistakes", mistakes},
           {"meaning", game.rules->meaning()},
           {"settings", Json::parse(config::settings_to_json(game.settings))},
           {"notes", notes}});
}

protocol::Bytes picture_of(const config::Game& game) {
  protocol::Bytes bytes = protocol::encode(rounds::start_game_of(game, RoundSetup().tick_rate));
  for (const rounds::Detail& detail : rounds::details_of(game)) bytes += detail.packet;
  for (const rounds::EncodedChunk& chunk : rounds::encode_chunks(game.map->world))
    bytes += chunk.packet;
  return bytes;
}

std::string traps_json(const config::Game& game) {
  Json mistakes = Json::array();
  if (game.rules->problems().empty()) {
    add_mistakes(mistakes, find_traps(*game.rules), false);
    add_mistakes(mistakes, objectives_out_of_reach(*game.rules), false);
  }
  return config::one_line(mistakes);
}

}  // namespace tiptoe::editor
