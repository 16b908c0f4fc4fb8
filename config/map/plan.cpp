#include "config/map/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "config/map/palette.hpp"

namespace tiptoe::config {
namespace {

/// By the offset of the fill that names each.
using Stamps = std::map<std::uint32_t, std::shared_ptr<const Stamp>>;

std::int64_t blocks_in(const Stamps& stamps) {
  std::int64_t blocks = 0;
  for (const auto& [offset, stamp] : stamps) blocks += stamp ? stamp->block_count : 0;
  return blocks;
}

void read_stamps(const Field& fills, const Field& palette, BlockRegistry& blocks, Stamps& stamps) {
  for (const Field& fill : fills.children()) {
    if (!fill["structure"]) continue;
    if (stamps.size() == max_structures) {
      return fill.reject(fmt::format("over the limit of {} structures", max_structures));
    }
    if (blocks_in(stamps) > max_painted_blocks) {
      return fill.reject(fmt::format(
          "the structures before this one hold over the limit of {} blocks", max_painted_blocks));
    }
    std::optional<Stamp> stamp = read_structure(fill, palette, blocks);
    stamps[fill.node().entry] = stamp ? std::make_shared<const Stamp>(std::move(*stamp)) : nullptr;
  }
}

std::vector<BlockPos> read_places(const Field& at) {
  std::vector<Field> list = at.children();
  if (!at.is(JsonKind::list) || list.empty() || !list.front().is(JsonKind::list)) list = {at};
  std::vector<BlockPos> places;
  places.reserve(list.size());
  for (const Field& place : list) places.push_back(place.block_pos().value_or(BlockPos{}));
  return places;
}

int read_quarter_turns(const Field& rotation) {
  const double degrees = rotation.number(-360, 360).value_or(0);
  const int turns = static_cast<int>(degrees / 90);
  if (turns * 90 != degrees) rotation.reject_expecting("0, 90, 180 or 270");
  return (turns + 4) % 4;
}

std::string read_prefab_name(const Field& field, const Plan& plan) {
  const std::optional<std::string> name = field.text();
  if (!name || plan.prefabs.contains(*name)) return name.value_or("");
  std::vector<std::string_view> names;
  if (!field.diagnostics().is_full()) {
    for (const auto& [known, fills] : plan.prefabs) names.push_back(known);
  }
  field.reject(fmt::format("unknown prefab {}; {}", quote(excerpt(*name)), suggest(*name, names)));
  return *name;
}

Placement read_placement(const Field& fill, const Plan& plan, const Stamps& stamps) {
  Placement placement;
  if (!fill["structure"]) {
    fill.expect_object({"prefab", "at", "rotation_deg"});
    placement.prefab = read_prefab_name(fill["prefab"], plan);
  } else if (const auto stamp = stamps.find(fill.node().entry); stamp != stamps.end()) {
    placement.stamp = stamp->second;
  }
  placement.places = read_places(fill.required("at"));
  placement.quarter_turns = read_quarter_turns(fill["rotation_deg"]);
  return placement;
}

std::vector<Fill> read_fills(const Field& list, const Plan& plan, const Stamps& stamps) {
  std::vector<Fill> fills;
  for (const Field& fill : list.items(max_fills)) {
    if (fill["prefab"] || fill["structure"]) {
      fills.push_back({fill, read_placement(fill, plan, stamps)});
    } else {
      fills.push_back({fill, read_solid(fill, plan.blocks)});
    }
  }
  return fills;
}

/// Reports prefabs that hold themselves, whether or not the map uses them.
class CycleFinder {
 public:
  explicit CycleFinder(const Plan& plan) : plan_(plan) {}

  void visit(std::string_view name) {
    if (!visited_.insert(name).second) return;
    trail_.push_back(name);
    for (const Fill& fill : plan_.prefabs.find(name)->second) {
      const auto* placement = std::get_if<Placement>(&fill.what);
      if (!fill.source["prefab"] || !plan_.prefabs.contains(placement->prefab)) continue;
      const auto start = std::ranges::find(trail_, placement->prefab);
      if (start == trail_.end()) {
        visit(placement->prefab);
        continue;
      }
      std::string circle;
      for (auto step = start; step != trail_.end(); ++step) circle += quote(*step) + " holds ";
      fill.source["prefab"].reject("a prefab cannot hold itself: " + circle + quote(*start));
    }
    trail_.pop_back();
  }

 private:
  const Plan& plan_;
  std::set<std::string_view> visited_;
  std::vector<std::string_view> trail_;
};

}  // namespace

Plan read_plan(const Field& map) {
  Plan plan;
  const std::vector<Field> prefabs = map["prefabs"].members(max_prefabs);

  // Structures come first, so that the palette can override the types that they bring.
  Stamps stamps;
  read_stamps(map["fills"], map["palette"], plan.blocks, stamps);
  for (const Field& prefab : prefabs) read_stamps(prefab, map["palette"], plan.blocks, stamps);
  read_palette(map["palette"], plan.blocks);

  for (const Field& prefab : prefabs) plan.prefabs.try_emplace(std::string(prefab.key()));
  for (const Field& prefab : prefabs) {
    plan.prefabs.find(prefab.key())->second = read_fills(prefab, plan, stamps);
  }
  plan.fills = read_fills(map["fills"], plan, stamps);

  CycleFinder cycles(plan);
  for (const Field& prefab : prefabs) cycles.visit(prefab.key());
  return plan;
}

}  // namespace tiptoe::config
