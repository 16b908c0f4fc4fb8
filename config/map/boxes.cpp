#include "config/map/boxes.hpp"

#include <utility>

namespace tiptoe::config {
namespace {

/// Joins each slice's boxes to those of the slice before it, where they line up exactly.
class BoxJoiner {
 public:
  explicit BoxJoiner(int axis) : axis_(axis) {}

  /// Slices come in order along the axis, with none left out, and their boxes in order of z and x.
  void add_slice(const std::vector<FilledBox>& slice) {
    std::vector<std::size_t> still_open;
    auto candidate = open_.begin();
    for (const FilledBox& next : slice) {
      while (candidate != open_.end() && order_of(boxes_[*candidate]) < order_of(next)) ++candidate;
      if (candidate != open_.end() && lines_up(boxes_[*candidate], next)) {
        ++boxes_[*candidate].box.max[axis_];
        still_open.push_back(*candidate++);
      } else {
        still_open.push_back(boxes_.size());
        boxes_.push_back(next);
      }
    }
    open_ = std::move(still_open);
  }

  std::size_t count() const { return boxes_.size(); }
  std::vector<FilledBox> take_boxes() { return std::move(boxes_); }

 private:
  BlockBox flattened(BlockBox box) const {
    box.min[axis_] = box.max[axis_] = 0;
    return box;
  }
  std::pair<int, int> order_of(const FilledBox& filled) const {
    const BlockPos corner = flattened(filled.box).min;
    return {corner.z, corner.x};
  }
  bool lines_up(const FilledBox& earlier, const FilledBox& next) const {
    return earlier.block == next.block && flattened(earlier.box) == flattened(next.box);
  }

  int axis_;
  std::vector<FilledBox> boxes_;
  std::vector<std::size_t> open_;
};

void extend_runs(std::vector<FilledBox>& runs, BlockPos at, BlockId block) {
  if (block == air_block) return;
  if (!runs.empty() && runs.back().block == block && runs.back().box.max.x == at.x - 1) {
    runs.back().box.max.x = at.x;
  } else {
    runs.push_back({{at, at}, block});
  }
}

std::vector<FilledBox> runs_along_x(const World& world, int y, int z) {
  std::vector<FilledBox> runs;
  const BlockBox& sections = world.section_bounds();
  for (int section_x = sections.min.x; section_x <= sections.max.x; ++section_x) {
    const Section* section = world.section({section_x, y >> 4, z >> 4});
    if (section == nullptr) continue;
    for (int x = section_x * Section::edge; x < (section_x + 1) * Section::edge; ++x) {
      extend_runs(runs, {x, y, z}, section->get(Section::index_of({x, y, z})));
    }
  }
  return runs;
}

std::vector<FilledBox> joined_runs(const BlockBox& bounds, const auto& runs_at,
                                   std::size_t enough) {
  BoxJoiner layers(1);
  for (int y = bounds.min.y; y <= bounds.max.y && layers.count() <= enough; ++y) {
    BoxJoiner rows(2);
    for (int z = bounds.min.z; z <= bounds.max.z && rows.count() <= enough; ++z)
      rows.add_slice(runs_at(y, z));
    layers.add_slice(rows.take_boxes());
  }
  return layers.take_boxes();
}

}  // namespace

std::vector<FilledBox> merged_boxes(const World& world, std::size_t enough) {
  return joined_runs(
      world.bounds(), [&](int y, int z) { return runs_along_x(world, y, z); }, enough);
}

std::vector<FilledBox> merged_boxes(const BlockBox& bounds,
                                    const std::function<BlockId(BlockPos)>& block_at,
                                    std::size_t enough) {
  const auto runs_at = [&](int y, int z) {
    std::vector<FilledBox> runs;
    for (int x = bounds.min.x; x <= bounds.max.x; ++x)
      extend_runs(runs, {x, y, z}, block_at({x, y, z}));
    return runs;
  };
  return joined_runs(bounds, runs_at, enough);
}

}  // namespace tiptoe::config
