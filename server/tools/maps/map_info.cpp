#include "server/tools/maps/map_info.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <set>

#include "config/files/sources.hpp"
#include "config/map/load_map.hpp"
#include "world/import/bedrock/bedrock_world.hpp"
#include "world/import/formats/byte_reader.hpp"

namespace tiptoe::maps {
namespace {

using structures::Structure;

/// A file that is neither plainly JSON nor named so gets the errors of a structure file.
bool names_a_map(const std::string& name_or_path) {
  if (config::shipped_bytes("maps/" + name_or_path + ".json")) return true;
  const std::filesystem::path path = name_or_path;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return false;
  if (path.extension().string().starts_with(".json")) return true;
  if (!std::filesystem::is_regular_file(path, ignored)) return !path.has_extension();
  char first = 0;
  std::ifstream(path) >> first;
  return first == '{' || first == '/';
}

Result<MapInfo> with_spots(MapInfo info, std::span<const BlockPos> positions, const auto& name_at) {
  const BlockBox box = info.bounds.value_or(BlockBox{{}, info.size - 1});
  for (const BlockPos at : positions) {
    if (!box.contains(at)) {
      return fail(fmt::format("--at: found {},{},{}, expected a position from {},{},{} to {},{},{}",
                              at.x, at.y, at.z, box.min.x, box.min.y, box.min.z, box.max.x,
                              box.max.y, box.max.z));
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

void add_what_a_map_gets(const std::vector<structures::StoredBlock>& palette,
                         const std::vector<std::int64_t>& counts, structures::Format format,
                         MapInfo& info) {
  std::vector<structures::Translation> translations;
  std::set<std::string> types;
  for (std::size_t entry = 0; entry < counts.size(); ++entry) {
    translations.push_back(translate(palette[entry], format));
    if (counts[entry] > 0) types.insert(translations[entry].type.name);
  }
  info.types.assign(types.begin(), types.end());
  info.approximations = list_approximations(palette, counts, translations);
}

void add_what_a_map_gets(const Structure& structure, MapInfo& info) {
  add_what_a_map_gets(structure.palette, structure.count_by_entry(), structure.format, info);
  info.notes = structure.notes;
}

Result<MapInfo> inspect_world(const structures::BedrockWorld& world,
                              std::span<const BlockPos> positions) {
  constexpr auto format = structures::Format::mcworld;
  MapInfo info{std::string(extension_of(format)), std::string(title_of(format)),
               world.bounds().size()};
  info.bounds = world.bounds();
  info.notes = world.notes();
  for (std::size_t entry = 0; entry < world.counts().size(); ++entry) {
    if (world.counts()[entry] > 0)
      info.counts[world.palette()[entry].name] += world.counts()[entry];
  }
  add_what_a_map_gets(world.palette(), world.counts(), format, info);
  return with_spots(info, positions, [&](BlockPos at) { return world.name_at(at); });
}

Result<MapInfo> inspect_structure(const structures::Source& source,
                                  std::span<const BlockPos> positions) {
  const Result<Structure> stored = structure_of(source, structures::VoxPart::first_model);
  if (!stored) return tl::unexpected(stored.error());
  MapInfo info{std::string(extension_of(stored->format)), std::string(title_of(stored->format)),
               stored->size, stored->count_by_name()};
  info.entry = structures::printable(source.entry, source.entry.size());
  if (stored->format != structures::Format::vox) {
    add_what_a_map_gets(*stored, info);
  } else if (const Result<Structure> scene = structure_of(source)) {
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

/// Exactly `Count` whole numbers, with commas between them.
template <std::size_t Count>
std::optional<std::array<int, Count>> parse_numbers(std::string_view text) {
  std::array<int, Count> numbers{};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (int& number : numbers) {
    const auto [after, error] = std::from_chars(next, end, number);
    const bool is_last = &number == &numbers.back();
    if (error != std::errc{} || (is_last ? after != end : after == end || *after != ','))
      return std::nullopt;
    if (!is_last) next = after + 1;
  }
  return numbers;
}

}  // namespace

Result<MapInfo> inspect_map(const std::string& name_or_path, std::span<const BlockPos> positions,
                            const structures::Selection& selection) {
  if (names_a_map(name_or_path)) {
    if (selection.box || !selection.entry.empty())
      return fail(name_or_path +
                  ": is neither a world nor an archive, which --box and --entry are for");
    return inspect_json_map(name_or_path, positions);
  }
  const Result<structures::Source> source = open_source(name_or_path, selection);
  if (!source) return tl::unexpected(source.error());
  return source->world ? inspect_world(*source->world, positions)
                       : inspect_structure(*source, positions);
}

Result<BlockPos> parse_position(std::string_view text) {
  const auto numbers = parse_numbers<3>(text);
  if (!numbers)
    return fail(fmt::format("--at: found \"{}\", expected three whole numbers: X,Y,Z", text));
  const auto [x, y, z] = *numbers;
  return BlockPos{x, y, z};
}

Result<BlockBox> parse_box(std::string_view text) {
  const auto numbers = parse_numbers<6>(text);
  if (!numbers)
    return fail(fmt::format(
        "--box: found \"{}\", expected two corners as six whole numbers: X,Y,Z,X,Y,Z", text));
  const auto [x1, y1, z1, x2, y2, z2] = *numbers;
  return BlockBox{{std::min(x1, x2), std::min(y1, y2), std::min(z1, z2)},
                  {std::max(x1, x2), std::max(y1, y2), std::max(z1, z2)}};
}

}  // namespace tiptoe::maps
