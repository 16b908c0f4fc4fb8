#include "world/world.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>

namespace tiptoe {
namespace {

template <class Value>
Value& unshared(std::shared_ptr<Value>& shared) {
  if (shared.use_count() > 1) shared = std::make_shared<Value>(*shared);
  return *shared;
}

}  // namespace

World::World(BlockRegistry blocks, BlockBox bounds)
    : blocks_(std::make_shared<BlockRegistry>(std::move(blocks))),
      bounds_(bounds),
      section_bounds_{bounds.min >> 4, bounds.max >> 4},
      section_counts_(section_bounds_.size()) {
  const auto empty_page = std::make_shared<Page>();
  empty_page->fill(empty_section());
  pages_.assign(slot_of(section_bounds_.max) / page_sections + 1, empty_page);
}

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

std::shared_ptr<World::Stored>& World::own_slot(std::size_t slot) {
  return unshared(pages_[slot / page_sections])[slot % page_sections];
}

World::Stored& World::own_section(std::size_t slot) { return unshared(own_slot(slot)); }

std::optional<BlockId> World::define(BlockType type) {
  return unshared(blocks_).define(std::move(type));
}

void World::set(BlockPos at, BlockId block) {
  if (!bounds_.contains(at)) return;
  const std::size_t slot = slot_of(at >> 4);
  const int index = Section::index_of(at);
  if (shared_at(slot)->section.get(index) == block || shared_at(slot) == unloaded_section()) return;

  const BlockType& type = blocks()[block];
  Stored& stored = own_section(slot);
  stored.section.set(index, block);
  stored.opaque[index] = type.stops_sight;
  stored.solid[index] = type.stops_movement;
  stored.slab[index] = type.rough_shape() == BlockShape::slab;
  has_halves_ |= type.halves != 0;
}

void World::fill(BlockBox box, BlockId block) {
  const BlockBox inside{glm::max(box.min, bounds_.min), glm::min(box.max, bounds_.max)};
  inside.for_each([&](BlockPos at) { set(at, block); });
}

void World::unload(ChunkPos chunk) {
  if (!is_loaded(chunk)) return;
  for (int y = section_bounds_.min.y; y <= section_bounds_.max.y; ++y) {
    own_slot(slot_of({chunk.x, y, chunk.z})) = unloaded_section();
  }
}

void World::number_blocks_by_name() {
  const std::size_t slots = pages_.size() * page_sections;
  std::vector<bool> placed(blocks().types().size());
  placed[air_block] = true;
  has_halves_ = false;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    const Section& section = shared_at(slot)->section;
    for (const BlockId block : section.palette()) {
      if (!placed[block]) placed[block] = section.holds(block);
      has_halves_ |= placed[block] && blocks()[block].halves != 0;
    }
  }
  std::vector<BlockId> order(placed.size());
  std::iota(order.begin(), order.end(), air_block);
  std::ranges::sort(order, {}, [&](BlockId block) {
    return std::tuple(block != air_block, !placed[block], std::string_view(blocks()[block].name));
  });
  unshared(blocks_).reorder(order);

  std::vector<BlockId> new_ids(order.size());
  for (std::size_t id = 0; id < order.size(); ++id) new_ids[order[id]] = static_cast<BlockId>(id);
  for (std::size_t slot = 0; slot < slots; ++slot) {
    if (shared_at(slot) == empty_section() || shared_at(slot) == unloaded_section()) continue;
    own_section(slot).section.renumber(new_ids);
  }
}

bool World::is_loaded(ChunkPos chunk) const {
  const BlockPos lowest{chunk.x, section_bounds_.min.y, chunk.z};
  return section_bounds_.contains(lowest) && shared_at(slot_of(lowest)) != unloaded_section();
}

const Section* World::section(BlockPos section_pos) const {
  if (!section_bounds_.contains(section_pos)) return nullptr;
  const std::shared_ptr<Stored>& stored = shared_at(slot_of(section_pos));
  return stored == empty_section() || stored == unloaded_section() ? nullptr : &stored->section;
}

BlockId World::block_at(BlockPos at) const {
  return stored_at(at).section.get(Section::index_of(at));
}

}  // namespace tiptoe
