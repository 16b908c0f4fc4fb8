#include "minigames/devices/traps.hpp"

#include <fmt/format.h>

#include "minigames/devices/wiring.hpp"
#include "minigames/navigation/movers.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe {
namespace {

constexpr std::size_t max_checked_places = 100'000;

/// Enters each column once, so it finds no more places than `mover` does, with an eighth of the
/// work.
NavGraph::Mover skimming(NavGraph::Mover mover, const BlockBox& bounds) {
  std::vector<bool> entered(static_cast<std::size_t>(bounds.size().x) * bounds.size().z);
  mover.attempt = [attempt = mover.attempt, bounds, entered = std::move(entered)](
                      const World& world, Vec3 from,
                      Vec3 target) mutable -> std::optional<NavGraph::Trial> {
    const BlockPos at = block_containing(target);
    if (!bounds.contains(at)) return std::nullopt;
    auto column = entered[(at.z - bounds.min.z) * bounds.size().x + at.x - bounds.min.x];
    if (column) return std::nullopt;
    const auto trial = attempt(world, from, target);
    column = trial.has_value();
    return trial;
  };
  return mover;
}

NavGraph graph_for(const Rules& rules) {
  NavGraph::Mover mover = untimed(player_mover(rules.stage().player, Pace{}));
  mover.max_places = max_checked_places;
  const Map& map = rules.map();
  // Of a graph that is cut short nothing is concluded, so its moves need not all be there.
  NavGraph skimmed(map, skimming(mover, map.world.bounds()), {map.spawn});
  return skimmed.cut_short() ? std::move(skimmed) : NavGraph(map, mover, {map.spawn});
}

class TrapFinder {
 public:
  explicit TrapFinder(const Rules& rules)
      : map_(rules.map()), stage_(rules.stage()), graph_(graph_for(rules)) {}

  std::vector<MapProblem> find() {
    const DoorSet opened = map_.has(DeviceKind::door) ? doors_that_get_opened() : 0;
    for (int door = 0; door < std::ssize(map_.devices); ++door) {
      if (map_.devices[door].kind == DeviceKind::door && (opened >> door & 1) == 0)
        explain_shut(door, opened);
    }
    if (graph_.cut_short()) {
      found_.push_back({"bounds", fmt::format("the map has over {} places to stand, so its edges "
                                              "and switches are not checked",
                                              max_checked_places)});
    } else if (!stage_.is_scripted) {  // What a fall means is up to a script.
      find_edge();
    }
    return std::move(found_);
  }

 private:
  bool can_be_worked(const Device& device, const std::vector<bool>& reached) const {
    for (int place = 0; place < graph_.size(); ++place) {
      if (reached[place] && can_work(map_.world, stage_, device, graph_.position(place)))
        return true;
    }
    return graph_.cut_short();
  }

  DoorSet doors_that_get_opened() const {
    for (DoorSet open = 0;;) {
      const DoorSet before = open;
      const std::vector<bool> reached = graph_.reached_from(NavGraph::spawn, open);
      for (const Device& device : map_.devices) {
        const DoorSet doors = doors_worked_by(map_, device);
        if ((doors & ~open) != 0 && can_be_worked(device, reached)) open |= doors;
      }
      if (open == before) return open;
    }
  }

  void explain_shut(int door, DoorSet opened) {
    const std::string& name = map_.devices[door].name;
    const std::size_t known = found_.size();
    const std::vector<bool> through_it =
        graph_.reached_from(NavGraph::spawn, opened | DoorSet{1} << door);
    for (std::size_t index = 0; index < map_.devices.size(); ++index) {
      const Device& device = map_.devices[index];
      if (std::ranges::count(device.targets, door) == 0) continue;
      found_.push_back(
          {path_of(map_, index),
           fmt::format("the {} of the door \"{}\" {}",
                       device_kind_names[static_cast<std::size_t>(device.kind)], name,
                       can_be_worked(device, through_it)
                           ? "is behind its own door"
                           : "cannot be reached from the spawn, without a leap across a gap")});
    }
    if (found_.size() > known) return;
    found_.push_back(
        {path_of(map_, door),
         fmt::format("nothing opens the door \"{}\": give it a lever, a plate or a key", name)});
  }

  /// By place: whether a way leads back to the spawn or on to an objective.
  std::vector<bool> hopeful_places() const {
    std::vector<std::vector<int>> ways_in(graph_.size());
    std::vector<bool> hopeful(graph_.size());
    std::vector<int> frontier;
    const auto mark = [&](int place) {
      if (!hopeful[place]) frontier.push_back(place);
      hopeful[place] = true;
    };
    mark(NavGraph::spawn);
    for (const NavGraph::Move& move : graph_.moves(NavGraph::spawn)) {
      if (graph_.position(move.to).y >= map_.spawn.y || !stands_at_spawn()) mark(move.to);
    }
    for (int place = 0; place < graph_.size(); ++place) {
      for (const NavGraph::Move& move : graph_.moves(place)) ways_in[move.to].push_back(place);
      const auto in_reach = [&](const Objective& objective) {
        return within_reach(map_.world, {.reach = stage_.objective_reach}, graph_.position(place),
                            stage_.player.chest_height, objective.position);
      };
      if (std::ranges::any_of(map_.objectives, in_reach)) mark(place);
    }
    while (!frontier.empty()) {
      const int place = frontier.back();
      frontier.pop_back();
      std::ranges::for_each(ways_in[place], mark);
    }
    return hopeful;
  }

  bool stands_at_spawn() const { return body_at(map_.world, stage_.player, map_.spawn).on_ground; }

  void find_edge() {
    const std::vector<bool> hopeful = hopeful_places();
    for (int place = 0; place < graph_.size(); ++place) {
      for (const NavGraph::Move& move : graph_.moves(place)) {
        if (!hopeful[place] || hopeful[move.to]) continue;
        found_.push_back(
            {"fills",
             fmt::format("a player can fall from the edge at {} to {}, and has no way back: "
                         "add a wall or stairs, or set \"put_back_below\"",
                         position_text(graph_.position(place)),
                         position_text(graph_.position(move.to)))});
        return;
      }
    }
  }

  const Map& map_;
  const Stage& stage_;
  NavGraph graph_;
  std::vector<MapProblem> found_;
};

}  // namespace

std::vector<MapProblem> find_traps(const Rules& rules) { return TrapFinder(rules).find(); }

}  // namespace tiptoe
