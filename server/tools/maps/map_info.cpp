#include "server/tools/maps/map_info.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <set>

#include "config/files/sources.hpp"
#include "config/map/load_map.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::maps {
namespace {

using structures::Structure;

/// A file that is neither plainly JSON nor named so gets the errors of a structure file.
bool names_a_map(const std::string& name_or_path) {
  if (config::shipped_bytes("maps/" + name_or_path + ".json")) return true;
  const std::filesystem::path path = name_or_path;
  if (path.extension().string().starts_with(".json")) return true;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return !path.has_extension();
  char first = 0;
  std::ifstream(path) >> first;
  return first == '{' || first == '/';
}

Result<MapInfo> with_spots(MapInfo info, std::span<const BlockPos> positions, const auto& name_at) {
  const BlockBox box{{}, info.size - 1};
  for (const BlockPos at : positions) {
    if (!box.contains(at)) {
      return fail(fmt::format("--at: found {},{},{}, expected a position from 0,0,0 to {},{},{}",
                              at.x, at.y, at.z, box.max.x, box.max.y, box.max.z));
    }
    info.spots.push_back({at, name_at(at)});
  }
  return info;
}

std::map<std::string, std::int64_t> count_world_blocks(const World& world) {
  std::vector<std::int64_t> by_id(world.blocks().types().size());
  const BlockPos size = world.bounds().size();
  by_id[air_block] = std::int64_t{size.x} * size.y * size.z;
  const auto count_section = [&](const Section& section) {
    for (int index = 0; index < Section::volume; ++index) {
      ++by_id[section.get(index)];
      --by_id[air_block];
    }
  };
  const auto [first, last] = world.section_bounds();
  for (int x = first.x; x <= last.x; ++x) {
    for (int y = first.y; y <= last.y; ++y) {
      for (int z = first.z; z <= last.z; ++z) {
        if (const Section* section = world.section({x, y, z})) count_section(*section);
      }
    }
  }
  std::map<std::string, std::int64_t> counts;
  for (std::size_t id = 0; id < by_id.size(); ++id) {
    if (by_id[id] > 0) counts[world.blocks().types()[id].name] = by_id[id];
  }
  return counts;
}

Result<MapInfo> inspect_json_map(const std::string& name, std::span<const BlockPos> positions) {
  config::Diagnostics diagnostics;
  const config::SharedDocument document = config::open_argument("maps", name, diagnostics);
  const auto map = document ? config::read_map(config::Field(*document, diagnostics)) : nullptr;
  if (!map) return diagnostics.failure();

  const World& world = map->world;
  const BlockPos corner = world.bounds().min;
  MapInfo info{"map", "Tiptoe map", world.bounds().size(), count_world_blocks(world)};
  info.notes = {fmt::format("lowest corner: {}, {}, {}", corner.x, corner.y, corner.z),
                fmt::format("guards: {}", map->guards.size()),
                fmt::format("objectives: {}", map->objectives.size())};
  info.notes.insert(info.notes.end(), diagnostics.notes().begin(), diagnostics.notes().end());
  return with_spots(info, positions, [&](BlockPos at) { return world.type_at(corner + at).name; });
}

void add_what_a_map_gets(const Structure& structure, MapInfo& info) {
  const std::vector<structures::Translation> translations = translate_palette(structure);
  const std::vector<std::int64_t> counts = structure.count_by_entry();
  std::set<std::string> types;
  for (std::size_t entry = 0; entry < counts.size(); ++entry) {
    if (counts[entry] > 0) types.insert(translations[entry].type.name);
  }
  info.types.assign(types.begin(), types.end());
  info.approximations = list_approximations(structure, translations);
  info.notes = structure.notes;
}

Result<MapInfo> inspect_structure(const std::string& path, std::span<const BlockPos> positions) {
  const Result<Structure> stored = read_structure(path, structures::VoxPart::first_model);
  if (!stored) return tl::unexpected(stored.error());
  MapInfo info{std::string(extension_of(stored->format)), std::string(title_of(stored->format)),
               stored->size, stored->count_by_name()};
  if (stored->format != structures::Format::vox) {
    add_what_a_map_gets(*stored, info);
  } else if (const Result<Structure> scene = structures::read_structure(path)) {
    add_what_a_map_gets(*scene, info);
    info.scene_size = scene->size;
  } else {
    info.notes = {"a map cannot place " + scene.error().message};
  }
  return with_spots(info, positions, [&](BlockPos at) {
    const structures::StoredBlock* block = stored->block_at(at);
    return block ? std::optional(block->name) : std::nullopt;
  });
}

}  // namespace

Result<MapInfo> inspect_map(const std::string& name_or_path, std::span<const BlockPos> positions) {
  return names_a_map(name_or_path) ? inspect_json_map(name_or_path, positions)
                                   : inspect_structure(name_or_path, positions);
}

Result<BlockPos> parse_position(std::string_view text) {
  BlockPos position{};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (int axis = 0; axis < 3; ++axis) {
    const auto [after, error] = std::from_chars(next, end, position[axis]);
    const bool ends_well = axis == 2 ? after == end : after != end && *after == ',';
    if (error != std::errc{} || !ends_well) {
      return fail(fmt::format("--at: found \"{}\", expected three whole numbers: X,Y,Z", text));
    }
    if (axis < 2) next = after + 1;
  }
  return position;
}

}  // namespace tiptoe::maps
