#include "config/game/lineage.hpp"

#include <fmt/format.h>

#include "config/game/script_reader.hpp"
#include "config/json/wording.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

void merge_settings(const Field& object, SettingTable& table) {
  read_settings(object, table,
                {"type", "extends", "script", "models", "map", "looks", "daily", "title",
                 "description", "enabled", "$schema", "version"});
}

}  // namespace

Lineage::Lineage(const Field& object, const Folder& config_folder) : objects_{object} {
  while (const Field reference = objects_.back()["extends"]) {
    const SharedDocument base = open_base(reference, config_folder);
    if (base && holds(*base)) {
      reference.reject(fmt::format(
          "games cannot extend each other in a circle, and {} leads back here", base->name()));
    } else if (objects_.size() == max_length) {
      reference.reject(
          fmt::format("over the limit of {} games that extend each other", max_length));
    } else if (base && Field(*base, object.diagnostics()).expect_version()) {
      documents_.push_back(base);
      objects_.emplace_back(*base, object.diagnostics());
      continue;
    }
    is_whole_ = false;
    return;
  }
}

// The shipped game is meant where the folder's file of its name is the asking one, or only
// withdraws it.
SharedDocument Lineage::open_base(const Field& reference, const Folder& config_folder) const {
  const std::optional<std::string> name = reference.text();
  if (!name) return nullptr;
  SharedDocument base = open_reference("games", reference, config_folder);
  if (!base) return nullptr;
  const Field root(*base, reference.diagnostics());
  const bool is_own_file = base->name() == reference.document().name();
  if (!is_own_file && (root["type"] || root["extends"])) return base;
  const SharedDocument shipped = open_named("games", *name, std::nullopt, reference.diagnostics());
  return shipped ? shipped : base;
}

bool Lineage::holds(const Document& document) const {
  return std::ranges::any_of(objects_, [&](const Field& object) {
    return std::filesystem::path(object.document().name()).lexically_normal() ==
           std::filesystem::path(document.name()).lexically_normal();
  });
}

Field Lineage::operator[](std::string_view key) const {
  const auto has_key = [&](const Field& object) { return static_cast<bool>(object[key]); };
  const auto found = std::ranges::find_if(objects_, has_key);
  return (found == objects_.end() ? objects_.front() : *found)[key];
}

void Lineage::read_type(Game& game) const {
  if (!is_whole_) return;
  std::vector<std::string_view> names;
  for (const GameType& type : game_types()) names.push_back(type.name);
  names.push_back(script::type_name);
  const auto index = objects_.back().required("type").choice(names);
  if (!index) return;
  for (const Field& object : objects_) {
    if (object["type"].choice(names).value_or(*index) == *index) continue;
    object["type"].reject_expecting(
        fmt::format("{}, like the game that it extends", quote(names[*index])));
    return;
  }
  if (names[*index] != script::type_name) {
    for (const char* key : {"script", "models"})
      (*this)[key].reject(R"(is only for a game of type "script")");
    game.type = &game_types()[*index];
  } else if ((*this)["script"] || objects_.front().required("script")) {
    game.script = read_script((*this)["script"], (*this)["models"]);
    if (game.script) game.type = &game.script->type;
  }
}

SettingTable Lineage::inherited_settings(const GameType& type) const {
  SettingTable table = type.default_settings();
  for (std::size_t base = objects_.size(); --base > 0;) merge_settings(objects_[base], table);
  return table;
}

SettingTable Lineage::settings(const GameType& type) const {
  SettingTable table = inherited_settings(type);
  merge_settings(objects_.front(), table);
  return table;
}

// The nearest game that says either decides, so a map of its own ends an inherited daily draw.
bool Lineage::is_daily() const {
  for (const Field& object : objects_) {
    if (object["daily"] || object["map"]) return object["daily"].flag().value_or(false);
  }
  return false;
}

}  // namespace tiptoe::config
