#include "minigames/navigation/nav_graph.hpp"

#include <glm/common.hpp>

#include "minigames/devices/wiring.hpp"

namespace tiptoe {
namespace {

// Places lie on half blocks at the finest, so 20 bits hold each coordinate.
std::int64_t place_key(Vec3 position) {
  const auto part = [](double value) { return std::llround(value * 2) & 0xfffff; };
  return (part(position.x) << 40) | (part(position.y) << 20) | part(position.z);
}

}  // namespace

NavGraph::NavGraph(const Map& map, const Mover& mover, std::vector<Vec3> roots)
    : pitch_(mover.pitch),
      offset_(mover.size.lattice_offset()),
      root_count_(static_cast<int>(roots.size())),
      places_(std::move(roots)) {
  const World world = with_doors_open(map);
  for (int place = 0; place < size(); ++place) {
    moves_.emplace_back();
    const Vec3 from = places_[place];
    BlockBox{{-1, 0, -1}, {1, 0, 1}}.for_each([&](BlockPos side) {
      if (side == BlockPos{} && place >= root_count_) return;
      const Vec3 target = snapped(from) + Vec3(side) * pitch_;
      if (const auto trial = mover.attempt(world, from, target))
        add_move(map, mover, place, target, *trial);
    });
  }
}

Vec3 NavGraph::snapped(Vec3 feet) const {
  const auto snap = [&](double value) {
    return std::round((value - offset_) / pitch_) * pitch_ + offset_;
  };
  return {snap(feet.x), feet.y, snap(feet.z)};
}

void NavGraph::add_move(const Map& map, const Mover& mover, int place, Vec3 target, Trial trial) {
  target.y = trial.end_y;
  if (map.puts_back(target)) return;
  const std::int64_t key = place_key(target);
  auto known = place_by_key_.find(key);
  if (known == place_by_key_.end()) {
    cut_short_ = places_.size() >= mover.max_places;
    if (cut_short_) return;
    known = place_by_key_.emplace(key, size()).first;
    places_.push_back(target);
  }
  if (!map.devices.empty()) {
    Vec3 highest = glm::max(places_[place], target);
    highest.y = std::max(highest.y, trial.highest_y);
    trial.move.doors =
        doors_within(map, {cells_of(mover.size, glm::min(places_[place], target)).min,
                           cells_of(mover.size, highest).max});
  }
  trial.move.to = known->second;
  moves_[place].push_back(trial.move);
}

std::optional<int> NavGraph::place_at(Vec3 feet) const {
  for (int root = 0; root < root_count_; ++root) {
    if (places_[root] == feet) return root;
  }
  return lattice_place_near(feet);
}

std::optional<int> NavGraph::lattice_place_near(Vec3 feet) const {
  std::optional<int> nearest;
  const auto gap = [&](int place) { return distance_between(feet, places_[place]); };
  const Vec3 middle = snapped(feet);
  BlockBox{{-1, -3, -1}, {1, 2, 1}}.for_each([&](BlockPos side) {
    const auto found =
        place_by_key_.find(place_key(middle + Vec3(side) * Vec3(pitch_, 0.5, pitch_)));
    if (found != place_by_key_.end() && (!nearest || gap(found->second) < gap(*nearest)))
      nearest = found->second;
  });
  return nearest;
}

std::vector<bool> NavGraph::reached_from(int start, DoorSet open) const {
  std::vector<bool> reached(places_.size());
  reached[start] = true;
  for (std::vector<int> frontier{start}; !frontier.empty();) {
    const int place = frontier.back();
    frontier.pop_back();
    for (const Move& move : moves_[place]) {
      if (reached[move.to] || !move.is_open(open)) continue;
      reached[move.to] = true;
      frontier.push_back(move.to);
    }
  }
  return reached;
}

}  // namespace tiptoe
