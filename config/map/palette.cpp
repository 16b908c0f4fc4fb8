#include "config/map/palette.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "config/map/turned_types.hpp"

namespace tiptoe::config {
namespace {

std::optional<std::uint32_t> read_color(const Field& field) {
  const std::string_view text =
      field.is(JsonKind::text) ? field.document().pooled(field.node().string) : "";
  std::uint32_t color = 0;
  if (text.size() == 7 && text.front() == '#' &&
      std::from_chars(text.begin() + 1, text.end(), color, 16).ptr == text.end()) {
    return color;
  }
  field.reject_expecting("a colour such as \"#7cb84e\"");
  return std::nullopt;
}

void read_traits(const Field& entry, BlockType& type) {
  entry.expect_object({"like", "stops_movement", "stops_sight", "creaks", "shape", "texture",
                       "color", "top_color", "halves"});
  type.stops_movement = entry["stops_movement"].flag().value_or(type.stops_movement);
  type.stops_sight = entry["stops_sight"].flag().value_or(type.stops_sight);
  type.creaks = entry["creaks"].flag().value_or(type.creaks);
  if (const auto shape = entry["shape"].choice(block_shape_names)) {
    type.shape = static_cast<BlockShape>(*shape);
  }
  if (entry["shape"] || entry["halves"]) type.halves = 0;
  for (const Field& name : entry["halves"].items(half_names.size())) {
    if (const auto bit = name.choice(half_names)) type.halves |= 1 << *bit;
  }
  if (const auto texture = entry["texture"].choice(block_texture_names)) {
    type.texture = block_texture_names[*texture];
  }
  if (const auto color = read_color(entry["color"])) type.color = type.top_color = *color;
  type.top_color = read_color(entry["top_color"]).value_or(type.top_color);
}

/// Defines each entry after the one that it is like, so that their order in the file is free.
class PaletteReader {
 public:
  PaletteReader(const std::vector<Field>& entries, BlockRegistry& blocks) : blocks_(blocks) {
    for (const Field& entry : entries) waiting_.emplace(entry.key(), entry);
  }

  void define_all() {
    while (!waiting_.empty()) define(waiting_.begin()->first, 0);
  }

 private:
  static constexpr int max_chain = 64;

  void define(std::string_view name, int chain) {
    const auto taken = waiting_.extract(name);
    if (taken.empty()) return;
    const Field& entry = taken.mapped();
    const std::size_t suffix_bytes = name.find('@') == name.npos ? 0 : max_turned_suffix_bytes;
    if (name == "air" || name.empty() || name.size() > max_name_bytes + suffix_bytes) {
      return entry.reject_key(
          fmt::format("expected a name of 1 to {} bytes, other than \"air\"", max_name_bytes));
    }
    if (const auto like = entry["like"].text(); like && chain < max_chain) define(*like, chain + 1);
    const auto base = entry["like"] ? read_block(entry["like"], blocks_) : blocks_.find(name);
    BlockType type = base ? blocks_[*base] : BlockType{};
    type.name = name;
    read_traits(entry, type);
    if (!blocks_.define(std::move(type))) {
      entry.reject_key(fmt::format("over the limit of {} block types", BlockRegistry::max_types));
    }
  }

  BlockRegistry& blocks_;
  std::map<std::string_view, Field> waiting_;
};

}  // namespace

void read_palette(const Field& palette, BlockRegistry& blocks) {
  PaletteReader(palette.members(BlockRegistry::max_types), blocks).define_all();
}

std::optional<BlockId> read_block(const Field& name, const BlockRegistry& blocks) {
  const std::optional<std::string> text = name.text();
  if (!text) return std::nullopt;
  if (const auto block = blocks.find(*text)) return block;
  std::vector<std::string_view> names;
  if (!name.diagnostics().is_full()) {
    for (const BlockType& type : blocks.types()) names.push_back(type.name);
  }
  name.reject(fmt::format("unknown block {}; {}", quote(excerpt(*text)), suggest(*text, names)));
  return std::nullopt;
}

}  // namespace tiptoe::config
