#include "config/map/structures.hpp"

#include <fmt/format.h>

#include <memory>

#include "world/import/placement.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::config {
namespace {

using structures::Translation;

/// Gives a block the name under which the palette will change it. A variant, such as
/// "minecraft:planks[birch]", has its own entry or else shares that of its stored name.
void follow_palette(const Field& palette, const std::string& stored_name, Translation& block) {
  if (!palette[block.type.name] && palette[stored_name]) block.type.name = stored_name;
  const Field entry = palette[block.type.name];
  if (!entry) return;
  const bool removed = entry["like"].source() == "\"air\"";
  block.kind = removed ? Translation::Kind::air : Translation::Kind::block;
  block.approximation.clear();
}

/// A Minecraft world reaches much further than a map may.
BlockPos read_world_position(const Field& value) {
  constexpr double farthest = 1e8;
  const auto numbers = value.numbers(3, {-farthest, farthest}, "[x, y, z]");
  return numbers ? block_containing({(*numbers)[0], (*numbers)[1], (*numbers)[2]}) : BlockPos{};
}

structures::Selection read_selection(const Field& fill) {
  structures::Selection selection{fill["entry"].text().value_or("")};
  if (!fill["box"].expect_object({"from", "to"})) return selection;
  const BlockPos from = read_world_position(fill["box"].required("from"));
  const BlockPos to = read_world_position(fill["box"].required("to"));
  selection.box = BlockBox::between(from, to);
  return selection;
}

}  // namespace

std::optional<Stamp> read_structure(const Field& fill, const Field& palette,
                                    BlockRegistry& blocks) {
  fill.expect_object({"structure", "at", "rotation_deg", "skip_air", "entry", "box"});
  const bool skip_air = fill["skip_air"].flag().value_or(false);
  const std::optional<std::filesystem::path> file = fill["structure"].file_path();
  if (!file) return std::nullopt;
  Result<structures::Structure> read =
      structures::read_structure(*file, structures::VoxPart::scene, read_selection(fill));
  if (!read) {
    fill["structure"].reject(read.error().message);
    return std::nullopt;
  }
  const auto structure = std::make_shared<const structures::Structure>(std::move(*read));

  std::vector<Translation> translations = translate_palette(*structure);
  for (std::size_t entry = 0; entry < translations.size(); ++entry) {
    Translation& block = translations[entry];
    follow_palette(palette, structure->palette[entry].name, block);
    if (skip_air && block.kind == Translation::Kind::air) block.kind = Translation::Kind::keep;
  }
  Result<structures::BlockChoices> choices = define_blocks(*structure, translations, blocks);
  if (!choices) {
    fill["structure"].reject(choices.error().message);
    return std::nullopt;
  }
  for (const std::string& change : describe_changes(*structure, translations)) {
    fill.diagnostics().note(fmt::format("{}: {}", file->filename().string(), change));
  }
  return Stamp{std::ssize(structure->cells),
               [structure, choices = std::move(*choices),
                translations = std::move(translations)](const Stamp::Put& put) {
                 for_each_block(*structure, choices,
                                [&](BlockPos offset, BlockId block, int entry) {
                                  put(offset, block, translations[entry].orientation);
                                });
               }};
}

}  // namespace tiptoe::config
