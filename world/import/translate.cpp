#include "world/import/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <utility>

#include "world/import/blocks/families.hpp"
#include "world/import/blocks/name_pattern.hpp"
#include "world/import/formats/byte_reader.hpp"

namespace tiptoe::structures {
namespace {

constexpr Material unknown_material{"plain", 0xb49ab4};

/// Before each kind had a name of its own, a state told the kinds of one block apart.
std::string_view kind_of(const StoredBlock& block) {
  constexpr auto kind_states = std::to_array<std::string_view>(
      {"color", "wood_type", "old_log_type", "new_log_type", "old_leaf_type", "new_leaf_type",
       "stone_type", "sand_type", "stone_slab_type", "stone_slab_type_2", "stone_slab_type_3",
       "stone_slab_type_4", "wall_block_type", "variant"});
  for (const std::string_view key : kind_states) {
    if (!block.state(key).empty()) return block.state(key);
  }
  return {};
}

bool is_in_the_top(const StoredBlock& block) {
  return block.state("type") == "top" || block.state("half") == "top" ||
         block.state("minecraft:vertical_half") == "top" || block.state("top_slot_bit") == "1" ||
         block.state("upside_down_bit") == "1";
}

/// "top", "double" or "open", for a slab or a trapdoor that is not lying in the foot of its cell.
std::string_view pose_of(const StoredBlock& block, std::string_view name) {
  if (!matches_any(name, "*slab *trapdoor") || matches_any(name, "*double_*")) return {};
  if (block.state("open") == "true" || block.state("open_bit") == "1") return "open";
  if (block.state("type") == "double") return "double";
  return is_in_the_top(block) ? "top" : "";
}

Orientation orientation_of(const StoredBlock& block) {
  constexpr auto java_facings = std::to_array<std::string_view>({"north", "east", "south", "west"});
  constexpr auto bedrock_facings = std::to_array<std::string_view>({"3", "0", "2", "1"});
  Orientation orientation{.flipped = is_in_the_top(block)};
  for (int turns = 0; turns < 4; ++turns) {
    if (block.state("facing") == java_facings[turns] ||
        block.state("weirdo_direction") == bedrock_facings[turns]) {
      orientation.quarter_turns = turns;
    }
  }
  return orientation;
}

/// In lower case, without a namespace or the number of "log2", and with the few names that the
/// editions use for different things told apart.
std::string plain_name(const StoredBlock& block, Format format) {
  std::string name = block.name.substr(block.name.find(':') + 1);
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
  name.erase(name.find_last_not_of("0123456789") + 1);

  const bool bedrock = format == Format::mcstructure || format == Format::mcworld;
  if (name == "grass")
    return bedrock || !block.state("snowy").empty() ? "grass_block" : "short_grass";
  if (name == "snow" && !block.state("layers").empty()) return "snow_layer";
  if (name == "double_plant") return "tall_grass";
  return name;
}

std::string joined(std::string_view first, std::string_view separator, std::string_view second) {
  if (first.empty() || second.empty()) return std::string(first.empty() ? second : first);
  return fmt::format("{}{}{}", first, separator, second);
}

BlockType type_for(Build build, const Material& material) {
  BlockType type{
      .stops_movement = build != Build::bush && build != Build::plant && build != Build::liquid,
      .stops_sight = build == Build::solid || build == Build::air || build == Build::bush ||
                     build == Build::slab || build == Build::stairs,
      .texture = std::string(material.texture),
      .color = material.color,
      .top_color = material.top_color};
  if (build == Build::slab) type.halves = half::down;
  if (build == Build::stairs) type.halves = half::down | half::north;
  if (build == Build::fence) type.shape = BlockShape::fence;
  if (build == Build::plant) type.shape = BlockShape::plant;
  if (build == Build::liquid) type.shape = BlockShape::liquid;
  // Packed ice looks like glass in the material table, but nobody sees through it.
  if (build == Build::solid && type.texture == "glass") type.texture = "plain";
  return type;
}

Translation translate_minecraft(const StoredBlock& block, Format format) {
  const std::string plain = plain_name(block, format);
  const std::string_view kind = plain == "tall_grass" ? "" : kind_of(block);
  const std::string_view pose = pose_of(block, plain);
  const std::string name = joined(kind, "_", plain);
  const Family& family = family_of(joined(pose, "_", name));

  std::optional<Material> material = family.material ? family.material : material_of(name);
  if (family.build == Build::plant && dye_of(name)) material->top_color = *dye_of(name);
  Translation result{.type = type_for(family.build, material.value_or(unknown_material)),
                     .approximation = std::string(family.approximation)};
  if (result.type.halves != 0) result.orientation = orientation_of(block);
  if (family.build == Build::stairs && matches_any(block.state("shape"), "inner_* outer_*")) {
    result.approximation = "straight stairs, with no corner";
  }
  const std::string variant = joined(kind, ",", pose);
  result.type.name = variant.empty() ? block.name : fmt::format("{}[{}]", block.name, variant);
  result.type.name = result.type.name.empty() ? "unnamed" : printable(result.type.name);

  if (family.build == Build::air) {
    result.kind = Translation::Kind::air;
  } else if (family.build == Build::keep) {
    result.kind = Translation::Kind::keep;
  } else if (!material) {
    result.unknown = true;
    result.approximation = "unknown, so mauve, and solid unless its name gives a shape";
  } else if (block.state("waterlogged") == "true") {
    result.approximation = joined(result.approximation, ", ", "without its water");
  }
  return result;
}

Translation translate_vox(const StoredBlock& block) {
  const std::string_view hex = block.state("color");
  std::uint32_t color = 0;
  std::from_chars(hex.data(), hex.data() + hex.size(), color, 16);
  const bool glass = block.state("material") == "glass";
  BlockType type = glass ? type_for(Build::see_through, {"glass", color})
                         : type_for(Build::solid, {"plain", color});
  type.name = fmt::format("{}[{}]", block.name, joined(hex, ",", block.state("material")));
  return {.type = std::move(type)};
}

}  // namespace

Translation translate(const StoredBlock& block, Format format) {
  return format == Format::vox ? translate_vox(block) : translate_minecraft(block, format);
}

std::vector<Translation> translate_palette(const Structure& structure) {
  std::vector<Translation> translations;
  translations.reserve(structure.palette.size());
  for (const StoredBlock& block : structure.palette) {
    translations.push_back(translate(block, structure.format));
  }
  return translations;
}

std::vector<Approximation> list_approximations(const Structure& structure,
                                               const std::vector<Translation>& translations) {
  return list_approximations(structure.palette, structure.count_by_entry(), translations);
}

std::vector<Approximation> list_approximations(const std::vector<StoredBlock>& palette,
                                               const std::vector<std::int64_t>& counts,
                                               const std::vector<Translation>& translations) {
  std::vector<Approximation> list;
  for (std::size_t entry = 0; entry < counts.size(); ++entry) {
    const Translation& translation = translations[entry];
    if (counts[entry] == 0 || translation.approximation.empty()) continue;
    auto same = std::ranges::find(list, translation.approximation, &Approximation::what);
    if (same == list.end()) {
      same = list.insert(same, {translation.approximation, translation.unknown});
    }
    same->counts[palette[entry].name] += counts[entry];
  }
  std::ranges::sort(list, {}, &Approximation::what);
  return list;
}

std::string describe(const Approximation& approximation) {
  std::string text = approximation.what;
  const char* separator = ":";
  for (const auto& [name, count] : approximation.counts) {
    text += fmt::format("{} {} ({})", std::exchange(separator, ","), name, count);
  }
  return text;
}

std::vector<std::string> describe_changes(const Structure& structure,
                                          const std::vector<Translation>& translations) {
  std::vector<std::string> lines;
  for (const Approximation& approximation : list_approximations(structure, translations)) {
    lines.push_back(describe(approximation));
  }
  lines.insert(lines.end(), structure.notes.begin(), structure.notes.end());
  return lines;
}

}  // namespace tiptoe::structures
