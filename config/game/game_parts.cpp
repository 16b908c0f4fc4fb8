#include "config/game/game_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "config/files/files.hpp"
#include "config/game/game_reader.hpp"
#include "config/map/canonical.hpp"
#include "config/map/limits.hpp"
#include "config/map/load_map.hpp"

namespace tiptoe::config {
namespace {

/// Empty for a map that is refused.
std::string checked_hash(const Map& map, const Field& object) {
  // Recordings hold the map in this form, one box to a line, and must be able to read it back.
  if (const auto boxes = merged_boxes(map.world, max_fills); boxes.size() <= max_fills) {
    const std::string canonical = map_to_json(map, boxes);
    if (canonical.size() <= Document::max_bytes &&
        std::cmp_less_equal(std::ranges::count(canonical, '\n'), max_fills))
      return sha256_hex(canonical);
  }
  object.reject(fmt::format("is too intricate to record: its blocks make over {} boxes or {} bytes",
                            max_fills, Document::max_bytes));
  return "";
}

/// It keeps the original alive, whose blocks it shares, so that a later load finds both.
std::shared_ptr<const Map> copy_with_palette(const std::shared_ptr<const Map>& original) {
  const auto both =
      std::make_shared<std::pair<std::shared_ptr<const Map>, Map>>(original, *original);
  both->second.keeps_palette = true;
  return {both, &both->second};
}

}  // namespace

bool GameParts::KnownMap::is_current(const std::string& place_now) const {
  const bool names_places = !findings.notes().empty() || !findings.warnings().empty();
  return (!names_places || place == place_now) &&
         std::ranges::all_of(findings.dependencies(),
                             [](const auto& file) { return stamp_of(file.first) == file.second; });
}

GameParts::HashedMap GameParts::map_in(const Field& object, bool keeps_palette) {
  std::erase_if(maps_, [](const auto& known) { return known.second.as_written.map.expired(); });
  const Document& document = object.document();
  // The same text may mean other structure files in another folder.
  KnownMap& known = maps_[sha256_hex(object.source()) + document.folder().value_or("").string() +
                          (document.folder() ? "/" : "")];
  const std::string place = document.place_of(object.node().entry);
  std::shared_ptr<const Map> map = known.as_written.map.lock();
  if (!map || !known.is_current(place)) {
    known = {.place = place};
    known.as_written.map = map = read_map(object.reporting_to(known.findings));
  }
  object.diagnostics().include(known.findings);
  if (!map) return {};

  Variant& variant = keeps_palette && !map->keeps_palette ? known.with_palette : known.as_written;
  std::shared_ptr<const Map> wanted = variant.map.lock();
  if (!wanted) variant.map = wanted = copy_with_palette(map);
  if (variant.hash.empty()) variant.hash = checked_hash(*wanted, object);
  return {variant.hash.empty() ? nullptr : wanted, variant.hash};
}

void GameParts::give_rules(Game& game) {
  std::erase_if(rules_, [](const auto& known) { return known.second.rules.expired(); });
  game.rules_hash = rules_hash_of(game);
  // A script's errors name its file, which the hash leaves out.
  KnownRules& known = rules_[game.rules_hash + (game.script ? game.script->source.file : "")];
  game.rules = known.rules.lock();
  if (game.rules && known.map == game.map.get()) return;
  make_rules(game);
  known = {game.rules, game.map.get()};
}

}  // namespace tiptoe::config
