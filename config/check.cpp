#include "config/check.hpp"

#include <fmt/format.h>

#include "config/game/catalog.hpp"
#include "config/game/game_reader.hpp"
#include "config/map/load_map.hpp"
#include "config/server/server_file.hpp"
#include "config/server/server_notes.hpp"
#include "config/server/server_settings.hpp"
#include "config/server/site_files.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::config {
namespace {

std::string summary_of(const Game& game) {
  std::string text = fmt::format("{}: ok ({}, type {})\n", game.name, game.title, game.type->name);
  if (game.daily) text += "  its map, seed and par are drawn for each day\n";
  for (const std::string& line : game.rules->meaning()) text += "  " + line + "\n";
  return text;
}

std::string check_map(const Field& object) {
  const std::shared_ptr<const Map> map = read_map(object);
  if (!map) return "";
  const BlockPos size = map->world.bounds().size();
  return fmt::format("{}: ok (a map of {} by {} by {} blocks; check a game on it to test play)\n",
                     object.document().name(), size.x, size.y, size.z);
}

std::string check_file(const Field& object) {
  const std::filesystem::path file = object.document().name();
  const bool has_rules = object["type"] || object["extends"];
  if (!has_rules && (object["bounds"] || object["fills"])) return check_map(object);
  if (!has_rules && (file.stem() == "server" || object["host"] || object["port"])) {
    SettingTable table = table_of<ServerSettings>();
    read_server_file(object, table);
    return file.string() + ": ok\n";
  }
  if (!has_rules && !object["enabled"].flag().value_or(true)) {
    return file.stem().string() + ": ok (not enabled)\n";
  }
  const auto game = GameReader(config_folder_of(object.document()), Scrutiny::traps).read(object);
  return game ? summary_of(*game) : "";
}

std::string check_folder(const std::filesystem::path& folder, Diagnostics& diagnostics) {
  const auto server = load_server_settings(table_of<ServerSettings>(), folder);
  if (!server) diagnostics.add(server.error().message);

  std::string summary = "server: ok\n";
  const Catalog catalog = read_catalog(folder, diagnostics, Scrutiny::traps);
  for (const auto& game : catalog.games) summary += summary_of(*game);
  if (server) {
    const auto settings = settings_from<ServerSettings>(*server);
    if (auto note = note_on_default_game(settings.rooms, catalog))
      diagnostics.note(std::move(*note));
    read_site_files(settings.site, folder, diagnostics);
  }
  for (const std::filesystem::path& file : json_files_in(folder / "maps")) {
    if (was_read(file, diagnostics)) continue;
    diagnostics.note(file.string() + ": no game uses this map");
    const SharedDocument document = open_file(file, diagnostics);
    if (document) read_map(Field(*document, diagnostics));
  }
  return summary;
}

}  // namespace

Result<CheckReport> check(std::string_view name_or_path,
                          std::span<const std::string> variable_names) {
  Diagnostics diagnostics;
  std::string summary;
  if (std::error_code error; std::filesystem::is_directory(name_or_path, error)) {
    summary = check_folder(name_or_path, diagnostics);
    for (std::string& note : notes_on_variables(variable_names)) diagnostics.note(std::move(note));
  } else if (const SharedDocument document = open_argument("games", name_or_path, diagnostics)) {
    summary = check_file(Field(*document, diagnostics));
  }
  if (!diagnostics.ok()) return diagnostics.failure();
  return CheckReport{summary, diagnostics.notes(), diagnostics.warnings()};
}

}  // namespace tiptoe::config
