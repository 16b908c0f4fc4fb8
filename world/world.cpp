#include "world/world.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>

namespace tiptoe {

World::World(BlockRegistry blocks, BlockBox bounds)
    : blocks_(std::move(blocks)),
      bounds_(bounds),
      section_bounds_{bounds.min >> 4, bounds.max >> 4},
      section_counts_(section_bounds_.size()),
      sections_(section_counts_.x * section_counts_.y * section_counts_.z, empty_section()) {}

const std::shared_ptr<World::Stored>& World::empty_section() {
  static const auto empty = std::make_shared<Stored>();
  return empty;
}

const std::shared_ptr<World::Stored>& World::unloaded_section() {
  static const auto unloaded = [] {
    auto stored = std::make_shared<Stored>();
    stored->opaque.set();
    stored->solid.set();
    return stored;
  }();
  return unloaded;
}

void World::set(BlockPos at, BlockId block) {
  if (!bounds_.contains(at)) return;
  std::shared_ptr<Stored>& stored = sections_[slot_of(at >> 4)];
  const int index = Section::index_of(at);
  if (stored->section.get(index) == block || stored == unloaded_section()) return;
  if (stored.use_count() > 1) stored = std::make_shared<Stored>(*stored);

  const BlockType& type = blocks_[block];
  stored->section.set(index, block);
  stored->opaque[index] = type.stops_sight;
  stored->solid[index] = type.stops_movement;
  stored->slab[index] = type.shape == BlockShape::slab;
}

void World::fill(BlockBox box, BlockId block) {
  const BlockPos from = glm::max(box.min, bounds_.min);
  const BlockPos to = glm::min(box.max, bounds_.max);
  for (int y = from.y; y <= to.y; ++y) {
    for (int z = from.z; z <= to.z; ++z) {
      for (int x = from.x; x <= to.x; ++x) set({x, y, z}, block);
    }
  }
}

void World::unload(ChunkPos chunk) {
  if (!is_loaded(chunk)) return;
  for (int y = section_bounds_.min.y; y <= section_bounds_.max.y; ++y) {
    sections_[slot_of({chunk.x, y, chunk.z})] = unloaded_section();
  }
}

void World::number_blocks_by_name() {
  std::vector<bool> placed(blocks_.types().size());
  placed[air_block] = true;
  for (const auto& stored : sections_) {
    for (const BlockId block : stored->section.palette()) {
      if (!placed[block]) placed[block] = stored->section.holds(block);
    }
  }
  std::vector<BlockId> order(placed.size());
  std::iota(order.begin(), order.end(), air_block);
  std::ranges::sort(order, {}, [&](BlockId block) {
    return std::tuple(block != air_block, !placed[block], std::string_view(blocks_[block].name));
  });
  blocks_.reorder(order);

  std::vector<BlockId> new_ids(order.size());
  for (std::size_t id = 0; id < order.size(); ++id) new_ids[order[id]] = static_cast<BlockId>(id);
  for (std::shared_ptr<Stored>& stored : sections_) {
    if (stored == empty_section() || stored == unloaded_section()) continue;
    if (stored.use_count() > 1) stored = std::make_shared<Stored>(*stored);
    stored->section.renumber(new_ids);
  }
}

bool World::is_loaded(ChunkPos chunk) const {
  const BlockPos lowest{chunk.x, section_bounds_.min.y, chunk.z};
  return section_bounds_.contains(lowest) && sections_[slot_of(lowest)] != unloaded_section();
}

const Section* World::section(BlockPos section_pos) const {
  if (!section_bounds_.contains(section_pos)) return nullptr;
  const std::shared_ptr<Stored>& stored = sections_[slot_of(section_pos)];
  return stored == empty_section() || stored == unloaded_section() ? nullptr : &stored->section;
}

BlockId World::block_at(BlockPos at) const {
  return stored_at(at).section.get(Section::index_of(at));
}

}  // namespace tiptoe
