#include "world/import/bedrock/bedrock_world.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>

#include "world/import/bedrock/leveldb.hpp"
#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {
namespace {

using SubchunkPlace = std::array<int, 3>;

constexpr std::string_view bedrock_air = "minecraft:air";
constexpr BlockBox everywhere{BlockPos(INT32_MIN), BlockPos(INT32_MAX)};

BlockBox box_of(SubchunkPlace place) {
  const BlockPos corner = BlockPos(place[0], place[2], place[1]) * Subchunk::width;
  return {corner, corner + (Subchunk::width - 1)};
}

std::string corners_text(const BlockBox& box) {
  return fmt::format("{},{},{} to {},{},{}", box.min.x, box.min.y, box.min.z, box.max.x, box.max.y,
                     box.max.z);
}

/// An overworld subchunk's key is its x and z, a tag and its y. Other dimensions' keys are longer.
std::optional<SubchunkPlace> subchunk_named_by(std::string_view key) {
  constexpr char subchunk_tag = 47;
  constexpr int farthest = 1 << 24;  // Far past a world's edge. A key that is text lies beyond it.
  if (key.size() != 10 || key[8] != subchunk_tag) return std::nullopt;
  ByteReader reader(key, std::endian::little);
  const auto x = reader.read<std::int32_t>();
  const auto z = reader.read<std::int32_t>();
  if (std::min(x, z) < -farthest || std::max(x, z) > farthest) return std::nullopt;
  return SubchunkPlace{x, z, static_cast<std::int8_t>(key[9])};
}

/// The last write to each subchunk that a box touches.
class NewestSubchunks {
 public:
  struct Version {
    std::uint64_t sequence = 0;
    std::string bytes;  ///< Empty once deleted.
  };

  explicit NewestSubchunks(const BlockBox& box) : box_(box) {}

  void take(const leveldb::Write& write) {
    const std::optional<SubchunkPlace> place = subchunk_named_by(write.key);
    if (!place || !box_.overlaps(box_of(*place))) return;
    Version& version = versions[*place];
    if (write.sequence < version.sequence) return;
    held_bytes_ -= version.bytes.size();
    version.sequence = write.sequence;
    std::string(write.value.value_or("")).swap(version.bytes);
    held_bytes_ += version.bytes.size();
    if (versions.size() > limits::subchunks || held_bytes_ > limits::subchunk_bytes) {
      refuse(fmt::format(
          "its blocks pass the limit of {} subchunks or {} MiB; choose a part with --box",
          limits::subchunks, limits::subchunk_bytes >> 20));
    }
  }

  std::map<SubchunkPlace, Version> versions;

 private:
  BlockBox box_;
  std::size_t held_bytes_ = 0;
};

}  // namespace

BedrockWorld::BedrockWorld(const FileTree& tree, const std::string& folder,
                           const std::optional<BlockBox>& box) {
  NewestSubchunks newest(box.value_or(everywhere));
  notes_ = leveldb::read_database(tree, folder + "db/",
                                  [&](const leveldb::Write& write) { newest.take(write); });
  int numbered = 0;
  while (!newest.versions.empty()) {
    const auto stored = newest.versions.extract(newest.versions.begin());
    if (stored.mapped().bytes.empty()) continue;
    auto subchunk = in_file("the subchunk from " + corners_text(box_of(stored.key())),
                            [&] { return Subchunk::parse(stored.mapped().bytes, palette_); });
    if (subchunk) subchunks_.emplace(stored.key(), std::move(*subchunk));
    numbered += subchunk ? 0 : 1;
  }
  if (numbered > 0)
    notes_.push_back(fmt::format("subchunks from before Bedrock 1.2.13: {} left out", numbered));
  survey(box.value_or(everywhere));
  if (bounds_.min.x <= bounds_.max.x) return;
  refuse((box ? "its overworld has no blocks from " + corners_text(*box)
              : "its overworld has no blocks") +
         (notes_.empty() ? "" : " (" + notes_.back() + ")"));
}

void BedrockWorld::for_each_block(const BlockBox& box, const auto& visit) const {
  for (const auto& entry : subchunks_) {
    const BlockBox whole = box_of(entry.first);
    BlockBox{glm::max(whole.min, box.min), glm::min(whole.max, box.max)}.for_each([&](BlockPos at) {
      const Structure::Cell cell = entry.second.cell_at(at - whole.min);
      if (cell != Structure::void_cell) visit(at, cell);
    });
  }
}

void BedrockWorld::survey(const BlockBox& box) {
  std::vector<std::uint8_t> is_air;
  for (const StoredBlock& block : palette()) is_air.push_back(block.name == bedrock_air ? 1 : 0);
  counts_.resize(is_air.size());
  bounds_ = {everywhere.max, everywhere.min};
  for_each_block(box, [&](BlockPos at, Structure::Cell cell) {
    if (is_air[cell] != 0) return;
    ++counts_[cell];
    if (!bounds_.contains(at)) bounds_ = {glm::min(bounds_.min, at), glm::max(bounds_.max, at)};
  });
}

std::optional<std::string> BedrockWorld::name_at(BlockPos at) const {
  const Place place{at.x >> 4, at.z >> 4, at.y >> 4};
  const auto column = subchunks_.lower_bound({place[0], place[1], INT32_MIN});
  if (column == subchunks_.end() || column->first[0] != place[0] || column->first[1] != place[1])
    return std::nullopt;
  const auto found = subchunks_.find(place);
  const Structure::Cell cell = found == subchunks_.end()
                                   ? Structure::void_cell
                                   : found->second.cell_at(at - box_of(place).min);
  return cell == Structure::void_cell ? std::string(bedrock_air) : palette()[cell].name;
}

Structure BedrockWorld::to_structure() const {
  Structure structure;
  try {
    structure = void_structure(Format::mcworld, bounds_.size());
  } catch (const BadFile& too_large) {
    refuse(
        fmt::format("{}; choose a part of {} with --box", too_large.what(), corners_text(bounds_)));
  }
  structure.notes = notes_;
  std::vector<Structure::Cell> own_cells(palette().size(), Structure::void_cell);
  // Entry 0 stands for all air, stored or not.
  structure.palette.push_back({std::string(bedrock_air)});
  std::ranges::fill(structure.cells, 0);
  for_each_block(bounds_, [&](BlockPos at, Structure::Cell cell) {
    if (counts_[cell] == 0) return;
    if (own_cells[cell] == Structure::void_cell) {
      check_palette_size(std::ssize(structure.palette) + 1);
      own_cells[cell] = static_cast<Structure::Cell>(structure.palette.size());
      structure.palette.push_back(palette()[cell]);
    }
    structure.cells[structure.index_of(at - bounds_.min)] = own_cells[cell];
  });
  return structure;
}

}  // namespace tiptoe::structures
