#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/tools/maps/map_info.hpp"

namespace tiptoe::maps {
namespace {

std::string size_text(BlockPos size) { return fmt::format("{} x {} x {}", size.x, size.y, size.z); }

std::string counts_text(const MapInfo& info) {
  std::vector<std::pair<std::string, std::int64_t>> rows(info.counts.begin(), info.counts.end());
  std::ranges::sort(rows, {}, [](const auto& row) { return std::pair(-row.second, row.first); });
  std::string text;
  for (const auto& [name, count] : rows) text += fmt::format("{:>10}  {}\n", count, name);
  return text;
}

std::string section_text(std::string_view heading, const std::vector<std::string>& lines) {
  std::string text = lines.empty() ? "" : fmt::format("\n{}\n", heading);
  for (const std::string& line : lines) text += fmt::format("  {}\n", line);
  return text;
}

}  // namespace

std::string info_as_json(const MapInfo& info) {
  using Json = nlohmann::ordered_json;
  const auto triple = [](BlockPos at) { return Json{at.x, at.y, at.z}; };
  Json json{{"size", triple(info.size)}, {"counts", info.counts}, {"at", Json::array()},
            {"format", info.format},     {"types", info.types},   {"approximations", Json::array()},
            {"notes", info.notes}};
  for (const MapInfo::Spot& spot : info.spots) {
    json["at"].push_back(spot.block ? Json(*spot.block) : Json());
  }
  for (const auto& [what, unknown, counts] : info.approximations) {
    json["approximations"].push_back({{"what", what}, {"unknown", unknown}, {"counts", counts}});
  }
  if (info.scene_size) json["scene_size"] = triple(*info.scene_size);
  if (info.bounds)
    json.update({{"min", triple(info.bounds->min)}, {"max", triple(info.bounds->max)}});
  if (!info.entry.empty()) json["entry"] = info.entry;
  return config::one_line(json) + "\n";
}

std::string info_as_text(const MapInfo& info) {
  std::string text = fmt::format("{}, {} blocks\n", info.title, size_text(info.size));
  if (!info.entry.empty()) text += fmt::format("That is its entry {}\n", info.entry);
  if (info.bounds) {
    const auto [min, max] = *info.bounds;
    text += fmt::format("Its overworld runs from {},{},{} to {},{},{}\n", min.x, min.y, min.z,
                        max.x, max.y, max.z);
  }
  if (info.scene_size) {
    text += fmt::format(
        "That is its first model, with z up. A map gets the whole scene, with y up: {}\n",
        size_text(*info.scene_size));
  }
  std::vector<std::string> spots;
  spots.reserve(info.spots.size());
  for (const auto& [at, block] : info.spots) {
    spots.push_back(fmt::format("{},{},{}: {}", at.x, at.y, at.z, block.value_or("void")));
  }
  std::vector<std::string> approximations;
  approximations.reserve(info.approximations.size());
  for (const auto& one : info.approximations) approximations.push_back(describe(one));
  std::vector<std::string> variants;
  std::ranges::copy_if(info.types, std::back_inserter(variants),
                       [](const std::string& type) { return type.ends_with(']'); });
  return text + "\n" + counts_text(info) + section_text("Variants", variants) +
         section_text("Approximated", approximations) + section_text("Notes", info.notes) +
         section_text("At", spots);
}

}  // namespace tiptoe::maps
