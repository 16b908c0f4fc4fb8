#include "config/game/save_game.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/edit.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

Result<std::vector<KeyChange>> changes_to(const Game& game, std::string_view settings_json) {
  const Result<Document> document = Document::parse(settings_json, "the new settings");
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  SettingTable wanted = game.settings;
  read_settings(Field(*document, diagnostics), wanted);
  if (!diagnostics.ok()) return diagnostics.failure();

  std::vector<KeyChange> changes;
  for (const Setting& setting : wanted) {
    if (setting.value == find_setting(game.settings, setting.key)->value) continue;
    changes.push_back({std::string(setting.key), value_to_json(setting.value)});
  }
  return changes;
}

Result<std::string> present_bytes(const std::filesystem::path& file, const Game& game) {
  const auto shipped = shipped_bytes(fmt::format("games/{}.json", game.name));
  if (shipped && game.file.empty() && stamp_of(file).empty()) return std::string(*shipped);
  return read_file(file, Document::max_bytes);
}

Result<void> check_game_bytes(std::string_view bytes, const std::filesystem::path& file) {
  const Result<Document> document = Document::parse(bytes, file.string(), file.parent_path());
  if (!document) return tl::unexpected(document.error());
  Diagnostics diagnostics;
  if (GameReader(config_folder_of(*document)).read(Field(*document, diagnostics))) return {};
  return diagnostics.failure();
}

}  // namespace

Result<void> save_game_settings(const std::filesystem::path& folder, const Game& game,
                                std::string_view settings_json) {
  const auto changes = changes_to(game, settings_json);
  if (!changes) return tl::unexpected(changes.error());
  if (changes->empty()) return {};

  const std::filesystem::path file = folder / "games" / (game.name + ".json");
  const Result<std::string> before = present_bytes(file, game);
  if (!before) return tl::unexpected(before.error());
  const Result<std::string> after = change_keys(*before, file.string(), *changes);
  if (!after) return tl::unexpected(after.error());
  if (auto checked = check_game_bytes(*after, file); !checked) return checked;

  std::error_code error;
  std::filesystem::create_directory(file.parent_path(), error);
  if (error) return fail(fmt::format("{}: cannot write it: {}", file.string(), error.message()));
  return write_file_atomically(file, *after);
}

}  // namespace tiptoe::config
