#include "server/tools/editor/level.hpp"

#include <fmt/format.h>

#include "config/game/game_reader.hpp"
#include "config/game/lineage.hpp"
#include "config/json/encoding.hpp"

namespace tiptoe::editor {

Texts encoded_like(Texts texts, const Texts& originals) {
  for (const std::size_t file : {map_file, game_file}) {
    if (texts[file] == originals[file]) continue;
    if (const Result<std::string> text = config::decode_text(texts[file]))
      texts[file] = config::encode_like(*text, originals[file]);
  }
  return texts;
}

Result<config::Document> parse_as(const std::filesystem::path& file, std::string_view text) {
  return config::Document::parse(text, file.string(), file.parent_path());
}

Result<Paths> paths_of(const Folder& folder, const std::string& name, std::string_view game_text) {
  const std::filesystem::path game_path = folder.root() / "games" / (name + ".json");
  const Result<config::Document> document = parse_as(game_path, game_text);
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics diagnostics;
  const config::Lineage lineage(config::Field(*document, diagnostics), folder.root());
  config::Game game;
  lineage.read_type(game);
  if (game.type == nullptr) return diagnostics.failure();
  if (lineage.is_daily()) return fail(name + " draws a new map each day, so it has none to edit");

  const config::Field map = lineage["map"];
  if (map.is(config::JsonKind::object)) {
    return fail(fmt::format(R"({0} has its map written in place. Move that to maps/{0}.json, and )"
                            R"(put "map": "{0}" in the game.)",
                            name));
  }
  const std::string map_name = map.text().value_or(std::string(game.type->default_map));
  const bool is_path = map_name.find_first_of("/\\.") != std::string::npos;
  const auto map_path = is_path ? map.file_path() : folder.root() / "maps" / (map_name + ".json");
  if (!diagnostics.ok() || !map_path) return diagnostics.failure();

  Paths paths{*map_path, game_path};
  for (const std::filesystem::path& path : paths) {
    if (const auto inside = folder.confined(path); !inside) return tl::unexpected(inside.error());
  }
  return paths;
}

Result<Level> load_level(const Folder& folder, const Paths& paths, const Texts& texts) {
  const Result<config::Document> game_document = parse_as(paths[game_file], texts[game_file]);
  if (!game_document) return tl::unexpected(game_document.error());
  Result<config::Document> map_document = parse_as(paths[map_file], texts[map_file]);
  if (!map_document) return tl::unexpected(map_document.error());

  Level level{.map = std::make_shared<const config::Document>(std::move(*map_document))};
  config::Diagnostics diagnostics;
  const config::Field map(*level.map, diagnostics);
  if (!map.is(config::JsonKind::object)) map.reject_expecting("an object");
  const config::Field object(*game_document, diagnostics);
  auto game = config::GameReader(folder.root()).draft(object, map);
  if (!game || !diagnostics.ok()) return diagnostics.failure();
  level.game = std::make_shared<const config::Game>(std::move(*game));
  return level;
}

}  // namespace tiptoe::editor
