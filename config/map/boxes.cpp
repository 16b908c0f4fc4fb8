#include "config/map/boxes.hpp"

#include <algorithm>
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

void extend_runs(std::vector<FilledBox>& runs, BlockPos at, BlockId block, int length = 1) {
  if (block == air_block) return;
  if (runs.empty() || runs.back().block != block || runs.back().box.max.x != at.x - 1)
    runs.push_back({{at, at}, block});
  runs.back().box.max.x = at.x + length - 1;
}

/// Reads a world's rows, fastest a layer at a time. Most rows of a large world cross one section
/// many times over, or none.
class RowReader {
 public:
  explicit RowReader(const World& world) : world_(world) {}

  std::vector<FilledBox> runs_at(int y, int z) {
    if (section_y_ != y >> 4) find_stretches(y >> 4);
    std::vector<FilledBox> runs;
    const int row_start = Section::index_of({0, y, z});
    for (const auto& [section, begin_x, end_x] :
         stretches_by_z_[(z >> 4) - world_.section_bounds().min.z]) {
      std::array<BlockId, Section::edge> row{};
      for (int x = 0; x < Section::edge; ++x) row[x] = section->get(row_start + x);
      if (std::ranges::count(row, row[0]) == Section::edge) {
        extend_runs(runs, {begin_x, y, z}, row[0], end_x - begin_x);
        continue;
      }
      for (int x = begin_x; x < end_x; ++x) extend_runs(runs, {x, y, z}, row[x & 15]);
    }
    return runs;
  }

 private:
  /// One section, repeated along x.
  struct Stretch {
    const Section* section;
    int begin_x;
    int end_x;
  };

  void find_stretches(int section_y) {
    section_y_ = section_y;
    stretches_by_z_.clear();
    const auto [first, last] = world_.section_bounds();
    for (int section_z = first.z; section_z <= last.z; ++section_z) {
      std::vector<Stretch>& found = stretches_by_z_.emplace_back();
      for (int section_x = first.x; section_x <= last.x; ++section_x) {
        const Section* section = world_.section({section_x, section_y, section_z});
        if (section == nullptr) continue;
        const int x = section_x * Section::edge;
        if (found.empty() || found.back().section != section || found.back().end_x != x)
          found.push_back({section, x, x});
        found.back().end_x += Section::edge;
      }
    }
  }

  const World& world_;
  std::optional<int> section_y_;
  std::vector<std::vector<Stretch>> stretches_by_z_;
};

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
  RowReader reader(world);
  return joined_runs(world.bounds(), std::bind_front(&RowReader::runs_at, &reader), enough);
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
