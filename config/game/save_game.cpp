#include "config/game/save_game.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/game/game_reader.hpp"
#include "config/game/lineage.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

/// Absent where `object` does not name the setting.
std::optional<Field> value_named(const Field& object, std::string_view key) {
  const std::size_t dot = key.find('.');
  const Field member = object[key.substr(0, dot)];
  if (!member) return std::nullopt;
  return dot == std::string_view::npos ? member : value_named(member, key.substr(dot + 1));
}

// The settings in force are no guide, since a broken file elsewhere keeps a saved one waiting.
Result<std::vector<KeyChange>> changes_to(const Game& game, const Result<SettingTable>& saved,
                                          std::string_view settings_json) {
  auto changes = settings_named(game, settings_json);
  if (!changes || !saved) return changes;
  std::erase_if(*changes, [&](const KeyChange& change) {
    return change.json == value_to_json(find_setting(*saved, change.key)->value);
  });
  return changes;
}

std::filesystem::path file_of(const std::filesystem::path& folder, const Game& game) {
  return folder / "games" / (game.name + ".json");
}

Result<std::string> present_bytes(const std::filesystem::path& file, const Game& game) {
  const auto shipped = shipped_bytes(fmt::format("games/{}.json", game.name));
  if (shipped && game.file.empty() && stamp_of(file).empty()) return std::string(*shipped);
  return read_file(file, Document::max_bytes);
}

Result<void> check_game_bytes(std::string_view bytes, const std::filesystem::path& file,
                              const std::shared_ptr<GameParts>& parts) {
  const Result<Document> document = Document::parse(bytes, file.string(), file.parent_path());
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  GameReader reader(config_folder_of(*document), Scrutiny::usual, parts);
  if (reader.read(Field(*document, diagnostics))) return {};
  return diagnostics.failure();
}

}  // namespace

Result<std::vector<KeyChange>> settings_named(const Game& game, std::string_view settings_json) {
  const Result<Document> document = Document::parse(settings_json, "the new settings");
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  const Field object(*document, diagnostics);
  SettingTable wanted = game.settings;
  read_settings(object, wanted);
  if (!diagnostics.ok()) return diagnostics.failure();

  std::vector<KeyChange> named;
  for (const Setting& setting : wanted) {
    if (value_named(object, setting.key))
      named.push_back({std::string(setting.key), value_to_json(setting.value)});
  }
  return named;
}

Result<SettingTable> saved_game_settings(const std::filesystem::path& folder, const Game& game) {
  const std::filesystem::path file = file_of(folder, game);
  const Result<std::string> bytes = present_bytes(file, game);
  if (!bytes) return tl::unexpected(bytes.error());
  const Result<Document> document = Document::parse(*bytes, file.string(), file.parent_path());
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  const Field root(*document, diagnostics);
  SettingTable table = Lineage(root, folder).inherited_settings(*game.type);
  for (Setting& setting : table) {
    if (const auto value = value_named(root, setting.key)) read_setting(*value, setting);
  }
  if (!diagnostics.ok()) return diagnostics.failure();
  return table;
}

Result<void> save_game_settings(const std::filesystem::path& folder, const Game& game,
                                std::string_view settings_json,
                                const std::shared_ptr<GameParts>& parts) {
  const auto changes = changes_to(game, saved_game_settings(folder, game), settings_json);
  if (!changes) return tl::unexpected(changes.error());
  if (changes->empty()) return {};

  const std::filesystem::path file = file_of(folder, game);
  const Result<std::string> before = present_bytes(file, game);
  if (!before) return tl::unexpected(before.error());
  const Result<std::string> after = change_keys(*before, file.string(), *changes);
  if (!after) return tl::unexpected(after.error());
  if (auto checked = check_game_bytes(*after, file, parts); !checked) return checked;

  std::error_code error;
  std::filesystem::create_directory(file.parent_path(), error);
  if (error) return fail(fmt::format("{}: cannot write it: {}", file.string(), error.message()));
  return write_file_atomically(file, *after);
}

}  // namespace tiptoe::config
