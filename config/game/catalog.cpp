#include "config/game/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <tuple>

#include "config/files/shipped_files.hpp"
#include "config/game/game_reader.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

constexpr std::size_t max_games = 200;
constexpr std::string_view featured_game = "azrael_sneak";

/// The featured game, then each type's own game followed by its variants, then the scripts.
auto picker_rank(const std::shared_ptr<const Game>& game) {
  const bool is_scripted = game->script != nullptr;
  return std::tuple(game->name != featured_game, is_scripted, is_scripted ? nullptr : game->type,
                    game->name != game->type->name, game->name);
}

std::set<std::string> game_names_in(const Folder& folder, Diagnostics& diagnostics) {
  std::set<std::string> names;
  for (const std::string_view name : shipped_names("games")) names.emplace(name);
  if (!folder) return names;
  diagnostics.depend_on(*folder / "games");
  for (const std::filesystem::path& file : json_files_in(*folder / "games")) {
    if (!is_game_name(file.stem().string())) {
      diagnostics.add(
          fmt::format("{}: a game's name is up to {} letters, digits, _ and -; rename it",
                      file.string(), max_game_name_bytes));
    } else if (names.insert(file.stem()); names.size() > max_games) {
      diagnostics.add(fmt::format("{}: over the limit of {} games", file.string(), max_games));
      break;
    }
  }
  return names;
}

void note_stray_files(const std::filesystem::path& folder, Diagnostics& diagnostics) {
  for (const std::filesystem::path& file : json_files_in(folder)) {
    if (file.filename() == "server.json" || was_read(file, diagnostics)) continue;
    diagnostics.note(file.string() + ": is not read; games go in games/ and maps in maps/");
  }
  for (const std::filesystem::path& place : {folder, folder / "games", folder / "maps"}) {
    for (const std::filesystem::path& file : misnamed_json_files_in(place)) {
      if (was_read(file, diagnostics)) continue;
      diagnostics.note(file.string() + ": is not read, because its name does not end in .json");
    }
  }
}

}  // namespace

bool is_game_name(std::string_view name) {
  return name.size() <= max_game_name_bytes && std::ranges::all_of(name, [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
         });
}

Catalog read_catalog(const Folder& folder, Diagnostics& diagnostics, Scrutiny scrutiny,
                     std::shared_ptr<GameParts> parts) {
  Catalog catalog;
  GameReader reader(folder, scrutiny, std::move(parts));
  for (const std::string& name : game_names_in(folder, diagnostics)) {
    const SharedDocument document = open_named("games", name, folder, diagnostics);
    if (!document) continue;
    const Field object(*document, diagnostics);
    if (!object["enabled"].flag().value_or(true)) continue;
    if (auto game = reader.read(object)) {
      catalog.games.push_back(std::make_shared<const Game>(std::move(*game)));
    }
  }
  if (catalog.games.empty() && diagnostics.ok()) {
    diagnostics.add(fmt::format("{}: no game is enabled", folder.value_or("(shipped)").string()));
  }
  std::ranges::sort(catalog.games, {}, picker_rank);
  if (folder && diagnostics.ok()) note_stray_files(*folder, diagnostics);
  catalog.notes = diagnostics.notes();
  std::ranges::copy(diagnostics.warnings(), std::back_inserter(catalog.notes));
  return catalog;
}

std::shared_ptr<const Game> Catalog::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(games, [&](const auto& game) { return game->name == name; });
  return found == games.end() ? nullptr : *found;
}

std::string suggest_game(std::string_view wrong,
                         std::span<const std::shared_ptr<const Game>> games) {
  std::vector<std::string_view> names;
  std::vector<std::string_view> titles;
  for (const auto& game : games) {
    names.push_back(game->name);
    titles.push_back(game->title);
  }
  const auto titled = std::ranges::find(titles, nearest_name(wrong, titles));
  const bool by_title = nearest_name(wrong, names).empty() && titled != titles.end();
  return suggest(by_title ? names[titled - titles.begin()] : wrong, names);
}

Result<Catalog> ConfigFolder::load() {
  Diagnostics diagnostics;
  if (folder_) {
    diagnostics.depend_on(*folder_ / "server.json");
    std::error_code error;
    if (!std::filesystem::is_directory(*folder_, error)) {
      diagnostics.add(folder_->string() + ": is not a folder; `tiptoe init` makes one");
    }
  }
  for (const std::filesystem::path& file : replacing_shipped_) {
    diagnostics.depend_on(file);
    if (!diagnostics.dependencies().at(file).empty()) continue;
    diagnostics.add(file.string() + ": is gone; put it back, or restart to use the shipped file");
  }
  Catalog catalog = read_catalog(folder_, diagnostics, Scrutiny::usual, parts_);
  watcher_.watch(diagnostics.dependencies());
  if (!diagnostics.ok()) return diagnostics.failure();

  if (folder_) {
    replacing_shipped_.clear();
    for (const EmbeddedFile& shipped : shipped_files()) {
      const auto read = diagnostics.dependencies().find(*folder_ / shipped.path);
      if (read == diagnostics.dependencies().end() || read->second.empty()) continue;
      replacing_shipped_.push_back(read->first);
    }
  }
  return catalog;
}

}  // namespace tiptoe::config
