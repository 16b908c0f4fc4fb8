#include "server/tools/editor/fills.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <ranges>

#include "config/json/edit.hpp"
#include "config/json/wording.hpp"
#include "config/map/load_map.hpp"
#include "server/rounds/scenario/json_text.hpp"
#include "server/tools/editor/changes.hpp"

namespace tiptoe::editor {
namespace {

using config::Field;

/// Tidying compares each new fill with each earlier one, which a large paste cannot afford.
constexpr std::size_t max_fills_to_tidy = 256;

struct PlainBox {
  BlockBox box;
  std::string block;

  bool operator==(const PlainBox&) const = default;
};

std::optional<PlainBox> plain_box_of(const Field& fill) {
  if (fill.children().size() != 3) return std::nullopt;
  const auto from = fill["from"].block_pos();
  const auto to = fill["to"].block_pos();
  const auto block = fill["block"].text();
  if (!from || !to || !block) return std::nullopt;
  return PlainBox{BlockBox::between(*from, *to), *block};
}

std::string text_of(const PlainBox& fill) {
  return fmt::format(R"({{ "from": {}, "to": {}, "block": {} }})",
                     scenario::exact_text(fill.box.min), scenario::exact_text(fill.box.max),
                     config::quote(fill.block));
}

bool covers(const BlockBox& outer, const BlockBox& inner) {
  return outer.contains(inner.min) && outer.contains(inner.max);
}

/// The two together, if that is a box.
std::optional<BlockBox> joined(const BlockBox& one, const BlockBox& other) {
  int differing_axes = 0;
  for (int axis = 0; axis < 3; ++axis) {
    if (one.min[axis] > other.max[axis] + 1 || other.min[axis] > one.max[axis] + 1)
      return std::nullopt;
    differing_axes += one.min[axis] != other.min[axis] || one.max[axis] != other.max[axis] ? 1 : 0;
  }
  if (differing_axes > 1) return std::nullopt;
  return BlockBox{glm::min(one.min, other.min), glm::max(one.max, other.max)};
}

/// What is left of `whole` once `cut` has taken an end off it, if it does.
std::optional<BlockBox> trimmed(const BlockBox& whole, const BlockBox& cut) {
  if (!whole.overlaps(cut)) return std::nullopt;
  for (int axis = 0; axis < 3; ++axis) {
    BlockBox end = whole;
    BlockBox rest = whole;
    if (cut.min[axis] <= whole.min[axis]) {
      end.max[axis] = cut.max[axis];
      rest.min[axis] = cut.max[axis] + 1;
    } else {
      end.min[axis] = cut.min[axis];
      rest.max[axis] = cut.min[axis] - 1;
    }
    if (rest.size()[axis] > 0 && covers(cut, end)) return rest;
  }
  return std::nullopt;
}

/// The editor's own fills, as new ones are added to them.
class OwnFills {
 public:
  struct Entry {
    std::optional<PlainBox> plain;
    std::string text{};                  ///< Of a new fill that is no plain box.
    std::optional<std::size_t> index{};  ///< In the file's list, unless it is new.
    bool is_gone = false;
    bool is_trimmed = false;
  };

  explicit OwnFills(const Field& list) {
    const std::size_t heading = list.source().rfind(fmt::format("// {}", own_fills_heading));
    has_heading_ = heading != std::string_view::npos;
    const std::vector<Field> fills = list.children();
    for (std::size_t index = 0; has_heading_ && index < fills.size(); ++index) {
      if (fills[index].node().entry > list.node().source.begin + heading)
        entries_.push_back({.plain = plain_box_of(fills[index]), .index = index});
    }
  }

  bool has_heading() const { return has_heading_; }
  const std::vector<Entry>& entries() const { return entries_; }
  bool has_carved() const { return has_carved_; }

  void add(const Field& fill, bool tidies) {
    std::optional<PlainBox> plain = plain_box_of(fill);
    if (plain && tidies) {
      make_way_for(*plain);
      while (take_neighbour_into(*plain)) {
      }
    }
    entries_.push_back({.plain = plain, .text = plain ? "" : config::in_house_style(fill)});
  }

 private:
  // A fill depends on earlier ones only in the same cell, so what a box hides has no effect at all.
  void make_way_for(const PlainBox& fill) {
    const bool carves = fill.block == "air";
    for (Entry& entry : entries_) {
      if (entry.is_gone || !entry.plain) continue;
      if (covers(fill.box, entry.plain->box)) {
        entry.is_gone = true;
      } else if (const auto rest = trimmed(entry.plain->box, fill.box);
                 rest && carves && entry.plain->block != "air") {
        entry.plain->box = *rest;
        entry.is_trimmed = true;
      } else {
        continue;
      }
      has_carved_ = has_carved_ || carves;
    }
  }

  // Joining moves the earlier box to the end, so nothing between may touch it.
  bool take_neighbour_into(PlainBox& fill) {
    std::vector<BlockBox> later;
    for (Entry& entry : std::views::reverse(entries_)) {
      if (entry.is_gone) continue;
      if (!entry.plain) return false;
      const BlockBox& box = entry.plain->box;
      const auto both = entry.plain->block == fill.block ? joined(box, fill.box) : std::nullopt;
      if (both && std::ranges::none_of(later, std::bind_front(&BlockBox::overlaps, &box))) {
        fill.box = *both;
        entry.is_gone = true;
        return true;
      }
      later.push_back(box);
    }
    return false;
  }

  std::vector<Entry> entries_;
  bool has_heading_ = false;
  bool has_carved_ = false;
};

const Path fills_path{"fills"};

/// The text with the present fills as `own` has left them.
Result<std::string> with_tidied(std::string text, const OwnFills& own) {
  Result<std::string> tidied = std::move(text);
  std::set<std::size_t> gone;
  for (const OwnFills::Entry& entry : own.entries()) {
    if (!entry.index) continue;
    if (entry.is_gone) gone.insert(*entry.index);
    if (entry.is_gone || !entry.is_trimmed || !tidied) continue;
    tidied = with_set(*tidied, {"fills", *entry.index}, text_of(*entry.plain));
  }
  if (gone.empty() || !tidied) return tidied;
  return rewritten(*tidied, fills_path,
                   [&](const Field& list) { return config::without_entries(list, gone); });
}

bool is_empty_in(const World& world, const BlockBox& box) {
  bool is_empty = true;
  const BlockBox inside{glm::max(box.min, world.bounds().min),
                        glm::min(box.max, world.bounds().max)};
  inside.for_each([&](BlockPos at) { is_empty = is_empty && world.block_at(at) == air_block; });
  return is_empty;
}

std::shared_ptr<const Map> map_of(const std::filesystem::path& file, std::string_view text) {
  const Result<config::Document> document = parse_as(file, text);
  config::Diagnostics unused;
  return document ? config::read_map(Field(*document, unused)) : nullptr;
}

/// The text with one more place in the last fill, if that is the editor's and places the same.
std::optional<std::string> with_another_copy(const Field& list, const Field& fill) {
  const Field last = list.children().back();
  const auto is_same = [&](std::string_view key) {
    return last[key].source() == fill[key].source();
  };
  if (!fill["prefab"] || !is_same("prefab") || !is_same("rotation_deg")) return std::nullopt;
  const std::string place = config::in_house_style(fill["at"]);
  const Field at = last["at"];
  if (at.children().at(0).is(config::JsonKind::list))
    return config::with_entries(at, std::array{place});
  return config::with_value(at, fmt::format("[{}, {}]", at.source(), place));
}

}  // namespace

Result<std::string> with_fills(const std::filesystem::path& file, std::string_view map_text,
                               std::span<const Field> fills) {
  const Result<config::Document> document = parse_as(file, map_text);
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics unused;
  const Field list = Field(*document, unused)["fills"];
  if (!list) {
    return with_set(map_text, fills_path, "[]").and_then([&](const std::string& text) {
      return with_fills(file, text, fills);
    });
  }

  OwnFills own(list);
  if (fills.size() == 1 && !own.entries().empty()) {
    if (auto text = with_another_copy(list, fills[0])) return *text;
  }
  for (const Field& fill : fills) own.add(fill, fills.size() <= max_fills_to_tidy);
  Result<std::string> tidied = with_tidied(document->text(), own);
  if (!tidied) return tidied;

  // Erasing what the editor built often leaves nothing to carve.
  std::shared_ptr<const Map> so_far = own.has_carved() ? map_of(file, *tidied) : nullptr;
  std::vector<std::string> added;
  for (const auto& [plain, text, index, is_gone, is_trimmed] : own.entries()) {
    if (index || is_gone) continue;
    const bool carves = plain && plain->block == "air";
    if (carves && so_far && is_empty_in(so_far->world, plain->box)) continue;
    if (!carves) so_far = nullptr;
    added.push_back(plain ? text_of(*plain) : text);
  }
  return rewritten(*tidied, fills_path, [&](const Field& tidied_list) {
    return config::with_entries(tidied_list, added, own.has_heading() ? "" : own_fills_heading);
  });
}

}  // namespace tiptoe::editor
