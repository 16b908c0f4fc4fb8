#include "config/init.hpp"

#include <fmt/format.h>

#include <map>

#include "config/files/files.hpp"
#include "config/files/shipped_files.hpp"
#include "config/game/catalog.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/wording.hpp"
#include "config/server/server_file.hpp"
#include "config/server/server_settings.hpp"
#include "config/settings/schema.hpp"
#include "config/settings/setting_groups.hpp"
#include "minigames/script/api.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::config {
namespace {

/// Any comments above the root, then its opening brace and the line that points at its schema.
std::string opening_of(const Field& root, std::string_view schema_path) {
  return fmt::format("{}\n  \"$schema\": {},",
                     root.document().text().substr(0, root.node().source.begin + 1),
                     quote(schema_path));
}

std::string editable_server_file(const Field& root) {
  SettingTable table = table_of<ServerSettings>();
  read_server_file(root, table);
  return fmt::format("{}\n  \"version\": 1,\n\n{}\n}}\n", opening_of(root, "schemas/server.json"),
                     settings_members(table, true));
}

std::string editable_game_file(const Field& root) {
  const std::optional<Game> game = GameReader(std::nullopt).read(root);
  if (!game) return "";
  const std::string map =
      root["map"] ? std::string(root["map"].source()) : quote(game->type->default_map);
  const std::string where =
      game->daily
          ? "// Each day draws its own map, seed and par.\n  \"daily\": true"
          : "// A name in ../maps, a path from this file, or a map written in place.\n  \"map\": " +
                map;
  return fmt::format(
      R"({}
  "version": 1,
  "type": {},{}
  "title": {},
  "description": {},
  // False leaves this game out of the server.
  "enabled": true,
  {},

  // A setting that you delete takes its type's default.
{}
}}
)",
      opening_of(root, "../schemas/game.json"), quote(game->type->name),
      game->script ? fmt::format("\n  \"script\": {},", quote(game->script->source.file)) : "",
      quote(game->title), quote(game->description), where, settings_members(game->settings, true));
}

std::string editable_map_file(const Field& root) {
  return opening_of(root, "../schemas/map.json") +
         root.document().text().substr(root.node().source.begin + 1);
}

std::string editable_file(const EmbeddedFile& shipped, Diagnostics& diagnostics) {
  if (shipped.path.ends_with(".lua")) return std::string(shipped.bytes);
  const SharedDocument document = open_shipped(shipped.path, diagnostics);
  if (!document) return "";
  const Field root(*document, diagnostics);
  if (shipped.path.starts_with("games/")) return editable_game_file(root);
  if (shipped.path.starts_with("maps/")) return editable_map_file(root);
  return editable_server_file(root);
}

using Files = std::map<std::string, std::string>;

/// What editors read, to check and to complete the others.
Files files_for_editors() {
  return {{"schemas/server.json", server_schema(table_of<ServerSettings>())},
          {"schemas/game.json", game_schema()},
          {"schemas/map.json", map_schema()},
          {"schemas/tiptoe.lua", script::api_annotations()}};
}

Result<InitReport> write_new_files(const std::filesystem::path& folder, const Files& files) {
  InitReport report;
  for (const auto& [name, text] : files) {
    const std::filesystem::path file = folder / name;
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) return fail(fmt::format("{}: cannot write it: {}", file.string(), error.message()));
    if (may_exist(file)) {
      report.kept.push_back(file);
      continue;
    }
    if (auto written = write_file_atomically(file, text); !written)
      return fail(written.error().message);
    report.written.push_back(file);
  }
  return report;
}

}  // namespace

Result<InitReport> init_folder(const std::filesystem::path& folder) {
  Files files = files_for_editors();
  Diagnostics diagnostics;
  for (const EmbeddedFile& shipped : shipped_files()) {
    // A copy of a translation would hide what an upgrade improves in it.
    if (shipped.path.starts_with("languages/")) continue;
    files[std::string(shipped.path)] = editable_file(shipped, diagnostics);
  }
  if (!diagnostics.ok()) return diagnostics.failure();
  return write_new_files(folder, files);
}

Result<InitReport> start_scripted_game(const std::filesystem::path& folder,
                                       const std::string& name) {
  if (name.empty() || !is_game_name(name))
    return fail(fmt::format("{}: a game's name is up to {} letters, digits, _ and -",
                            quote(excerpt(name)), max_game_name_bytes));
  Files files = files_for_editors();
  const std::string stem = "games/" + name;
  files[stem + ".lua"] = template_files().front().bytes;
  files[stem + ".json"] = fmt::format(R"({{
  "$schema": "../schemas/game.json",
  "type": "script",
  "script": "{}.lua",
  "map": "playground",
  "round": {{ "limit_seconds": 60 }}
}}
)",
                                      name);
  for (const char* ending : {".lua", ".json"}) {
    if (may_exist(folder / (stem + ending)))
      return fail((folder / (stem + ending)).string() + ": is there already");
  }
  return write_new_files(folder, files);
}

}  // namespace tiptoe::config
