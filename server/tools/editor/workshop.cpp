#include "server/tools/editor/workshop.hpp"

#include <fmt/format.h>

#include "config/game/catalog.hpp"
#include "config/json/wording.hpp"
#include "server/tools/editor/changes.hpp"
#include "server/tools/maps/import_level.hpp"
#include "server/tools/maps/level_name.hpp"

namespace tiptoe::editor {
namespace {

const Texts meadow_texts{R"({
  "version": 1,
  "bounds": { "min": [-32, -1, -32], "max": [31, 23, 31] },
  "spawn": [0.5, 0, 26.5],
  "objectives": [],
  "guards": [],
  "fills": [
    { "from": [-32, -1, -32], "to": [31, -1, 31], "block": "grass" }
  ]
}
)",
                         R"({
  "version": 1,
  "type": "azrael_sneak",
  "description": "Untie the ropes without the giant cat seeing you."
}
)"};

const Texts museum_texts{R"({
  "version": 1,
  "bounds": { "min": [-24, -1, -16], "max": [23, 15, 15] },
  "spawn": [-19.5, 0, 11.5],
  "objectives": [],
  "guards": [],
  "fills": [
    { "from": [-24, 0, -16], "to": [23, 2, 15], "block": "bricks" },
    { "from": [-23, 0, -15], "to": [22, 2, 14], "block": "air" },
    { "from": [-24, -1, -16], "to": [23, -1, 15], "block": "tiles" }
  ]
}
)",
                         R"({
  "version": 1,
  "extends": "heist",
  "description": "Slip past the guards, and reach the vault."
}
)"};

}  // namespace

std::vector<Workshop::Listing> Workshop::list() const {
  std::map<std::string, Listing> by_name;
  for (const std::string_view name : config::shipped_names("games"))
    by_name.try_emplace(std::string(name));
  for (const auto& file : config::json_files_in(folder_.root() / "games"))
    by_name[file.stem()].is_own = true;
  by_name.erase(std::string(config::shipped_daily_game));
  std::error_code has_no_backups;
  for (const auto& entry :
       std::filesystem::directory_iterator(folder_.private_file(""), has_no_backups)) {
    if (entry.path().extension() == Draft::backup_ending)
      by_name[entry.path().stem()] = {.is_own = true, .has_unsaved_work = true};
  }

  std::vector<Listing> listings;
  for (auto& [name, listing] : by_name) {
    listing.name = name;
    if (config::is_game_name(name)) listings.push_back(std::move(listing));
  }
  return listings;
}

Result<Draft*> Workshop::open(const std::string& name) {
  if (const auto open = drafts_.find(name); open != drafts_.end()) return &open->second;
  if (name.empty() || !config::is_game_name(name))
    return fail(config::quote(config::excerpt(name)) + " is no game's name");
  return Draft::open(folder_, name).map([&](Draft draft) {
    return &drafts_.emplace(name, std::move(draft)).first->second;
  });
}

Result<Draft*> Workshop::create(const std::string& title, Starter starter) {
  return begin(title, starter == Starter::meadow ? meadow_texts : museum_texts);
}

Result<Draft*> Workshop::copy(const std::string& title, const Draft& original) {
  return begin(title, original.texts());
}

Result<void> Workshop::check_free(const std::string& name) const {
  if (std::ranges::count(list(), name, &Listing::name) == 0) return {};
  return fail(fmt::format("there is a game named {} already", config::quote(name)));
}

Result<Draft*> Workshop::begin(const std::string& title, const Texts& texts) {
  const std::string name = maps::level_name_from(title);
  return check_free(name)
      .and_then([&] { return with_set(texts[game_file], {"title"}, config::quote(title)); })
      .and_then(
          [&](const std::string& game) { return with_set(game, {"map"}, config::quote(name)); })
      .and_then([&](const std::string& game) {
        return Draft::begin(folder_, name, {texts[map_file], game});
      })
      .map([&](Draft draft) {
        return &drafts_.insert_or_assign(name, std::move(draft)).first->second;
      });
}

Result<Draft*> Workshop::import(const Upload& upload, std::vector<std::string>& notes) {
  for (const char* part : {"structures", "maps", "games"}) {
    if (const auto inside = folder_.confined(folder_.root() / part); !inside)
      return tl::unexpected(inside.error());
  }
  if (const auto free = check_free(upload.level_name()); !free) return tl::unexpected(free.error());
  const Result<maps::ImportedLevel> level =
      maps::import_level(upload.path(), folder_.root(), std::nullopt, upload.selection());
  if (!level) return tl::unexpected(upload.retold(level.error()));
  notes = level->notes;
  return open(level->name);
}

}  // namespace tiptoe::editor
