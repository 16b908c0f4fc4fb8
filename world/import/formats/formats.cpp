#include "world/import/formats/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tiptoe::structures {
namespace {

/// Removes the text up to the first `separator`, and the separator, and returns that text.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

StoredBlock read_block(const nbt::Compound& entry, std::string_view name_key,
                       std::string_view states_key) {
  StoredBlock block{printable(entry[name_key].text())};
  if (!entry.has(states_key)) return block;
  const nbt::Compound states = entry[states_key].compound();
  for (const nbt::Tag& state : states.members()) {
    add_state(block, state.name,
              state.is_integer() ? std::to_string(state.integer()) : state.text());
  }
  return block;
}

StoredBlock read_java_block(const nbt::Tag& entry) {
  StoredBlock block;
  if (entry.type == nbt::Type::string) {
    block.name = printable(entry.text());
  } else if (const nbt::Compound tags = entry.compound(); tags.has("id") || tags.has("")) {
    // A list holds one type, so a bare name among compounds is wrapped in one, with no key.
    block = read_block(tags, tags.has("id") ? "id" : "", "properties");
  } else {
    return read_block(tags, "Name", "Properties");
  }
  add_default_states(block);
  return block;
}

std::vector<StoredBlock> read_palette(const nbt::Tag& list, StoredBlock (*read)(const nbt::Tag&)) {
  nbt::Sequence entries = list.items();
  check_palette_size(entries.size());
  std::vector<StoredBlock> palette;
  while (!entries.done()) palette.push_back(read(entries.next()));
  return palette;
}

}  // namespace

std::int64_t checked_volume(WidePos size) {
  const auto refuse_size = [&](const std::string& rule) {
    refuse(fmt::format("its size is {} x {} x {}, and {}", size.x, size.y, size.z, rule));
  };
  if (std::min({size.x, size.y, size.z}) < 1) refuse_size("each side must be at least 1");
  if (std::max(size.x, size.z) > limits::width || size.y > limits::height) {
    refuse_size(fmt::format("the limit is {0} x {1} x {0}", limits::width, limits::height));
  }
  const std::int64_t volume = size.x * size.y * size.z;
  if (volume > limits::cells) refuse_size(fmt::format("the limit is {} blocks", limits::cells));
  return volume;
}

Structure void_structure(Format format, WidePos size) {
  Structure structure{format};
  structure.cells.assign(checked_volume(size), Structure::void_cell);
  structure.size = size;
  return structure;
}

void check_version(Format format, std::int64_t version, int newest) {
  if (version >= 1 && version <= newest) return;
  refuse(fmt::format("it is a {} of version {}, and only versions 1 to {} can be read",
                     title_of(format), version, newest));
}

void check_palette_size(std::int64_t entries) {
  if (std::cmp_less_equal(entries, limits::palette_entries)) return;
  refuse(fmt::format("its palette has more than the limit of {} entries", limits::palette_entries));
}

Structure::Cell checked_cell(std::int64_t index, std::size_t palette_entries) {
  if (index < 0 || std::cmp_greater_equal(index, palette_entries)) {
    refuse(fmt::format("a block uses entry {} of a palette of {}", index, palette_entries));
  }
  return static_cast<Structure::Cell>(index);
}

WidePos read_triple(const nbt::Tag& tag) {
  nbt::Sequence items = tag.items();
  return {items.next_integer(), items.next_integer(), items.next_integer()};
}

WidePos read_sides(const nbt::Compound& schematic) {
  // They are unsigned, though NBT has only signed shorts.
  const auto side = [&](std::string_view key) {
    const nbt::Tag tag = schematic[key];
    return tag.type == nbt::Type::int16 ? tag.integer() & 0xffff : tag.integer();
  };
  return {side("Width"), side("Height"), side("Length")};
}

StoredBlock parse_block_text(std::string_view text) {
  StoredBlock block{printable(take_until(text, '['))};
  std::string_view states = take_until(text, ']');
  while (!states.empty()) {
    std::string_view state = take_until(states, ',');
    const std::string_view key = take_until(state, '=');
    add_state(block, key, state);
  }
  return block;
}

StoredBlock read_bedrock_block(const nbt::Tag& entry) {
  return read_block(entry.compound(), "name", "states");
}

std::vector<StoredBlock> read_bedrock_palette(const nbt::Tag& list) {
  return read_palette(list, read_bedrock_block);
}

std::vector<StoredBlock> read_java_palette(const nbt::Tag& list) {
  return read_palette(list, read_java_block);
}

// Every other block is translated as its default when it has no states. Before 1.13, a "snow" with
// none was the full block.
void add_default_states(StoredBlock& block) {
  const bool is_snow = block.name == "minecraft:snow" || block.name == "snow";
  if (is_snow && block.state("layers").empty()) add_state(block, "layers", "1");
}

void add_state(StoredBlock& block, std::string_view key, std::string_view value) {
  if (block.states.size() == limits::block_states) {
    refuse(
        fmt::format("{} has more than the limit of {} states", block.name, limits::block_states));
  }
  block.states[printable(key)] = printable(value);
}

std::int64_t count_items(const nbt::Compound& parent, std::string_view key) {
  return parent.has(key) ? parent[key].items().size() : 0;
}

void note_left_out(Structure& structure, std::string_view what, std::int64_t count) {
  if (count > 0) structure.notes.push_back(fmt::format("{}: {} left out", what, count));
}

}  // namespace tiptoe::structures
