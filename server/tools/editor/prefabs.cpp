#include "server/tools/editor/prefabs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/common.hpp>

#include "config/json/wording.hpp"
#include "config/map/boxes.hpp"
#include "config/map/plan.hpp"
#include "server/rounds/scenario/json_text.hpp"
#include "server/tools/editor/changes.hpp"
#include "world/import/formats/write_mcstructure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::editor {
namespace {

/// From its origin. What lies beyond is placed all the same.
constexpr BlockPos farthest_shown{256, 128, 256};

/// `stem`, or else the first of `stem_2`, `stem_3` and so on that `is_free` takes.
std::string free_name(const std::string& stem, const auto& is_free) {
  std::string name = stem;
  for (int number = 2; !is_free(name); ++number) name = fmt::format("{}_{}", stem, number);
  return name;
}

}  // namespace

Result<std::string> prefab_json(const Level& level, const std::string& name) {
  config::Diagnostics diagnostics;
  const config::Field map(*level.map, diagnostics);
  config::Plan plan = config::read_plan(map);
  if (!diagnostics.ok()) return diagnostics.failure();
  if (!plan.prefabs.contains(name)) return fail("there is no prefab named " + config::quote(name));
  plan.fills = plan.prefabs.at(name);
  const BlockPos reach = glm::min(level.game->map->world.bounds().size(), farthest_shown);
  World world(plan.blocks, {-reach, reach});
  config::paint(plan, world);

  std::vector<std::string> fills;
  for (const auto& [box, block] : config::merged_boxes(world)) {
    fills.push_back(fmt::format(R"({{"from":{},"to":{},"block":{}}})",
                                scenario::exact_text(box.min), scenario::exact_text(box.max),
                                config::quote(world.blocks()[block].name)));
  }
  return fmt::format("[{}]", fmt::join(fills, ","));
}

Result<NewPrefab> add_structure(const Folder& folder, Draft& draft, const Upload& upload) {
  const Result<structures::Source> source = open_source(upload.path(), upload.selection());
  if (!source) return tl::unexpected(upload.retold(source.error()));
  const Result<structures::Structure> structure = structure_of(*source);
  if (!structure) return tl::unexpected(upload.retold(structure.error()));
  const std::string bytes = source->world ? mcstructure_bytes(*structure) : source->bytes;
  const structures::Format format =
      source->world ? structures::Format::mcstructure : structure->format;

  const auto file_of = [&](const std::string& name) {
    return folder.root() / "structures" / fmt::format("{}.{}", name, extension_of(format));
  };
  config::Diagnostics unused;
  const config::Field prefabs = config::Field(*draft.level().map, unused)["prefabs"];
  const std::string stem = upload.level_name();
  const std::filesystem::path file = file_of(free_name(stem, [&](const std::string& name) {
    const auto present = read_if_present(file_of(name));
    return !config::may_exist(file_of(name)) || (present && *present == bytes);
  }));
  NewPrefab prefab{free_name(stem, [&](const std::string& name) { return !prefabs[name]; }),
                   describe_changes(*structure, translate_palette(*structure))};

  const std::string fills = fmt::format(
      "[\n  {{ \"structure\": {}, \"at\": {}, \"skip_air\": true }}\n]",
      config::quote(file.lexically_relative(draft.paths()[map_file].parent_path()).string()),
      scenario::exact_text(structure->size / BlockPos(-2, 1, -2) * BlockPos(1, 0, 1)));
  // The path to the file leads through the map's folder, which a new level does not have yet.
  return folder.make(draft.paths()[map_file].parent_path())
      .and_then([&] { return folder.write(file, bytes); })
      .and_then([&] { return with_set(draft.texts()[map_file], {"prefabs", prefab.name}, fills); })
      .and_then([&](const std::string& map) {
        return draft.edit("adding " + prefab.name, {map, draft.texts()[game_file]});
      })
      .map([&] { return std::move(prefab); });
}

}  // namespace tiptoe::editor
