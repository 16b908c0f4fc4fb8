#include "config/init.hpp"

#include <fmt/format.h>

#include <map>

#include "config/files/files.hpp"
#include "config/files/shipped_files.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/wording.hpp"
#include "config/server/server_file.hpp"
#include "config/server/server_settings.hpp"
#include "config/settings/schema.hpp"
#include "config/settings/setting_groups.hpp"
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
  return fmt::format(R"({}
  "version": 1,
  "type": {},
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
                     quote(game->title), quote(game->description), where,
                     settings_members(game->settings, true));
}

std::string editable_map_file(const Field& root) {
  return opening_of(root, "../schemas/map.json") +
         root.document().text().substr(root.node().source.begin + 1);
}

std::string editable_file(const EmbeddedFile& shipped, Diagnostics& diagnostics) {
  const SharedDocument document = open_shipped(shipped.path, diagnostics);
  if (!document) return "";
  const Field root(*document, diagnostics);
  if (shipped.path.starts_with("games/")) return editable_game_file(root);
  if (shipped.path.starts_with("maps/")) return editable_map_file(root);
  return editable_server_file(root);
}

}  // namespace

Result<InitReport> init_folder(const std::filesystem::path& folder) {
  std::map<std::string_view, std::string> files{
      {"schemas/server.json", server_schema(table_of<ServerSettings>())},
      {"schemas/game.json", game_schema()},
      {"schemas/map.json", map_schema()}};
  Diagnostics diagnostics;
  for (const EmbeddedFile& shipped : shipped_files()) {
    files[shipped.path] = editable_file(shipped, diagnostics);
  }
  if (!diagnostics.ok()) return diagnostics.failure();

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

}  // namespace tiptoe::config
