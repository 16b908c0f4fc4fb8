#include "world/world.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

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

World::Stored& World::own_section(std::size_t slot) {
  std::shared_ptr<Stored>& stored = own_slot(slot);
  if (stored.use_count() > 1) ++new_sections_;
  return unshared(stored);
}

void World::replace_sections(const auto& replacement_of) {
  // The keys keep their sections alive, so that no address comes to mean another.
  std::unordered_map<std::shared_ptr<Stored>, std::shared_ptr<Stored>> replacements;
  auto last = replacements.end();
  for (std::size_t slot = 0; slot < pages_.size() * page_sections; ++slot) {
    const std::shared_ptr<Stored>& stored = shared_at(slot);
    if (stored == empty_section() || stored == unloaded_section()) continue;
    if (own_slot(slot).use_count() == 1) {
      own_slot(slot) = replacement_of(own_slot(slot));
      continue;
    }
    std::shared_ptr<Stored>& shared = own_slot(slot);
    if (last == replacements.end() || last->first != shared) {
      last = replacements.try_emplace(shared).first;
      if (!last->second) last->second = replacement_of(shared);
    }
    shared = last->second;
  }
}

void World::share_equal_sections() {
  using Shared = std::shared_ptr<Stored>;
  const auto hash = [](const Shared& stored) { return stored->section.hash(); };
  const auto are_equal = [](const Shared& one, const Shared& other) {
    return one->section == other->section;
  };
  std::unordered_set<Shared, decltype(hash), decltype(are_equal)> distinct{empty_section()};
  replace_sections([&](const Shared& stored) { return *distinct.insert(stored).first; });
  new_sections_ = 0;
  new_sections_allowed_ = std::max(least_sections_allowed, distinct.size());
}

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
  if (std::min({inside.size().x, inside.size().y, inside.size().z}) <= 0) return;
  // The same part of the same section comes out the same, so a wide box is mostly not painted.
  struct {
    BlockBox part;
    std::shared_ptr<Stored> before;
    std::shared_ptr<Stored> after;
  } last;
  BlockBox{inside.min >> 4, inside.max >> 4}.for_each([&](BlockPos section_pos) {
    const std::size_t slot = slot_of(section_pos);
    const BlockPos corner = section_pos * Section::edge;
    const BlockBox part{glm::max(inside.min - corner, 0),
                        glm::min(inside.max - corner, Section::edge - 1)};
    if (shared_at(slot) == last.before && part == last.part) {
      own_slot(slot) = last.after;
      return;
    }
    // Holding one that no other slot has would only force a copy.
    last.before = shared_at(slot).use_count() > 1 ? shared_at(slot) : nullptr;
    part.for_each([&](BlockPos offset) { set(corner + offset, block); });
    last.part = part;
    last.after = shared_at(slot);
  });
}

void World::unload(ChunkPos chunk) {
  if (!is_loaded(chunk)) return;
  for (int y = section_bounds_.min.y; y <= section_bounds_.max.y; ++y) {
    own_slot(slot_of({chunk.x, y, chunk.z})) = unloaded_section();
  }
}

void World::number_blocks_by_name() {
  std::vector<bool> placed(blocks().types().size());
  placed[air_block] = true;
  has_halves_ = false;
  share_equal_sections();  // That leaves few to repack, and repacking shows more to be equal.
  replace_sections([&](std::shared_ptr<Stored>& stored) {
    Section& section = unshared(stored).section;
    section.repack();
    for (const BlockId block : section.palette()) {
      placed[block] = true;
      has_halves_ |= blocks()[block].halves != 0;
    }
    return stored;
  });
  share_equal_sections();

  std::vector<BlockId> order(placed.size());
  std::iota(order.begin(), order.end(), air_block);
  std::ranges::sort(order, {}, [&](BlockId block) {
    return std::tuple(block != air_block, !placed[block], std::string_view(blocks()[block].name));
  });
  unshared(blocks_).reorder(order);

  std::vector<BlockId> new_ids(order.size());
  for (std::size_t id = 0; id < order.size(); ++id) new_ids[order[id]] = static_cast<BlockId>(id);
  replace_sections([&](std::shared_ptr<Stored>& stored) {
    unshared(stored).section.renumber(new_ids);
    return stored;
  });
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
