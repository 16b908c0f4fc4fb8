#include "protocol/chunks.hpp"

namespace tiptoe::protocol {
namespace {

std::vector<BlockRun> runs_of(const Section& section) {
  std::vector<BlockRun> runs;
  for (int index = 0; index < Section::volume; ++index) {
    const BlockId block = section.get(index);
    if (runs.empty() || runs.back().block != block) runs.push_back({0, block});
    ++runs.back().length;
  }
  return runs;
}

}  // namespace

Chunk ChunkMaker::chunk_at(ChunkPos at) {
  constexpr std::size_t max_known_sections = 512;
  if (known_runs_.size() > max_known_sections) known_runs_.clear();
  Chunk chunk{at.x, at.z};
  for (int y = world_.section_bounds().min.y; y <= world_.section_bounds().max.y; ++y) {
    const Section* section = world_.section({at.x, y, at.z});
    if (section == nullptr) continue;
    std::vector<BlockRun>& runs = known_runs_[section];
    if (runs.empty()) runs = runs_of(*section);
    if (runs.size() > 1 || runs[0].block != air_block) chunk.sections.push_back({y, runs});
  }
  return chunk;
}

}  // namespace tiptoe::protocol
