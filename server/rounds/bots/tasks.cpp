#include "server/rounds/bots/tasks.hpp"

#include <bit>
#include <numeric>
#include <utility>

#include "minigames/devices/wiring.hpp"
#include "minigames/navigation/frontier.hpp"

namespace tiptoe::bots {
namespace {

double straight_length(const Study& study, const Errand& errand) {
  double length = 0;
  Vec3 from = study.map.spawn;
  for (const int objective : errand) {
    const Vec3 to = study.map.objectives[objective].position;
    length += distance_between(std::exchange(from, to), to);
  }
  return length;
}

/// The doors that stay passable once a switch has been worked and left.
DoorSet lasting_doors(const Map& map, const Device& device) {
  DoorSet doors = 0;
  for (const int target : device.targets) {
    const Device& door = map.devices[target];
    const bool lasts =
        device.kind == DeviceKind::key || (device.kind == DeviceKind::lever && door.seconds == 0);
    if (door.kind == DeviceKind::door && lasts) doors |= DoorSet{1} << target;
  }
  return doors;
}

/// Works backward from a goal: to the first shut door on the way, to a switch of that door, and so
/// on.
class TaskPlanner {
 public:
  TaskPlanner(const Study& study, int start, DoorSet passable)
      : study_(study), now_{start, passable} {}

  std::vector<Task> take_tasks() { return std::move(now_.tasks); }

  /// Adds the tasks up to and with `goal`, or else nothing. The `barred` doors are not opened for
  /// it.
  bool reach(int goal, DoorSet barred) {
    const Situation before = now_;
    while (const std::optional<Way> way = way_to(goal, barred)) {
      if (!way->first_shut_door) {
        now_.tasks.push_back({goal, open()});
        now_.place = way->end;
        now_.for_a_while = 0;
        return true;
      }
      if (!open_door(*way->first_shut_door, barred)) barred |= DoorSet{1} << *way->first_shut_door;
    }
    now_ = before;
    return false;
  }

 private:
  /// A maze of doors could otherwise take for ever.
  static constexpr int max_searches = 2000;

  struct Situation {
    int place = 0;
    DoorSet lasting = 0;
    DoorSet for_a_while = 0;  ///< Until the next task is done.
    std::vector<Task> tasks{};
  };
  struct Way {
    int end = 0;
    std::optional<int> first_shut_door{};
  };

  DoorSet open() const { return now_.lasting | now_.for_a_while; }

  /// Dijkstra's search, from where the planner stands. `visit` ends it by returning true.
  std::optional<int> search(Frontier& frontier, DoorSet barred, const auto& visit) {
    constexpr double shut_door_ticks = 1e6;
    if (++searches_ > max_searches) return std::nullopt;
    for (frontier.offer(now_.place, now_.place, 0, 0); !frontier.empty();) {
      const std::optional<int> place = frontier.take();
      if (!place) continue;
      if (visit(*place)) return place;
      for (const NavGraph::Move& move : study_.graph.moves(*place)) {
        if (!move.is_open(open() | ~barred)) continue;
        const double price = move.ticks + (move.is_open(open()) ? 0 : shut_door_ticks);
        frontier.offer(move.to, *place, frontier.cost(*place) + price, 0);
      }
    }
    return std::nullopt;
  }

  std::optional<Way> way_to(int goal, DoorSet barred) {
    Frontier frontier;
    const auto end =
        search(frontier, barred, [&](int place) { return study_.reaches(place, goal); });
    if (!end) return std::nullopt;
    Way way{*end};
    for (int place = *end; place != now_.place; place = frontier.from(place)) {
      const auto moves = study_.graph.moves(frontier.from(place));
      const DoorSet shut = std::ranges::find(moves, place, &NavGraph::Move::to)->doors & ~open();
      if (shut != 0) way.first_shut_door = std::countr_zero(shut);
    }
    return way;
  }

  /// Whether a walk gets into the doorway before the door shuts, which it then waits to do.
  bool is_in_time_for(int door) {
    Frontier frontier;
    const auto at_door = search(frontier, ~DoorSet{0}, [&](int place) {
      return cells_of(study_.stage.player.size(), study_.graph.position(place))
          .overlaps(study_.map.devices[door].box);
    });
    return at_door &&
           frontier.cost(*at_door) <= study_.pace.ticks_in(study_.map.devices[door].seconds);
  }

  bool open_door(int door, DoorSet barred) {
    const Map& map = study_.map;
    const DoorSet bit = DoorSet{1} << door;
    std::vector<int> switches;
    for (int index = 0; index < std::ssize(map.devices); ++index) {
      if ((doors_worked_by(map, map.devices[index]) & bit) != 0) switches.push_back(index);
    }
    std::ranges::sort(switches, {}, [&](int index) {
      return std::pair(
          distance_between(study_.graph.position(now_.place), map.devices[index].position), index);
    });
    const Situation before = now_;
    for (const int index : switches) {
      if (!reach(study_.goal_of_device(index), barred | bit)) continue;
      now_.lasting |= lasting_doors(map, map.devices[index]);
      now_.for_a_while = bit;
      if ((now_.lasting & bit) != 0 || is_in_time_for(door)) return true;
      now_ = before;
    }
    return false;
  }

  const Study& study_;
  Situation now_;
  int searches_ = 0;
};

}  // namespace

Errand whole_errand(const Study& study, int players) {
  constexpr std::size_t most_to_reorder = 8;
  Errand errand(study.objective.count_for(players, study.map.objectives.size()));
  std::iota(errand.begin(), errand.end(), 0);
  if (!study.objective.any_order || errand.size() > most_to_reorder) return errand;
  Errand shortest = errand;
  while (std::ranges::next_permutation(errand).found) {
    if (straight_length(study, errand) < straight_length(study, shortest)) shortest = errand;
  }
  return shortest;
}

bool Progress::is_done(const Study& study, int goal) const {
  if (const int device = goal - study.goal_of_device(0); device >= 0)
    return !devices.empty() && devices[device].active;
  return states.empty() ? goal < count : states[goal].status == ObjectiveStatus::done;
}

Errand Progress::rest_of(const Study& study, Errand errand) const {
  std::erase_if(errand, [&](int objective) { return is_done(study, objective); });
  return errand;
}

DoorSet Progress::passable_doors(const Study& study) const {
  DoorSet doors = 0;
  for (std::size_t index = 0; index < devices.size(); ++index) {
    const Device& device = study.map.devices[index];
    if (devices[index].active) doors |= lasting_doors(study.map, device);
  }
  return doors;
}

Tasks plan_tasks(const Study& study, const Errand& errand, int start, DoorSet passable) {
  Tasks tasks;
  if (!study.map.has(DeviceKind::door)) {
    for (const int objective : errand) tasks.list.push_back({objective});
    return tasks;
  }
  TaskPlanner planner(study, start, passable);
  const auto missed =
      std::ranges::find_if(errand, [&](int goal) { return !planner.reach(goal, 0); });
  if (missed != errand.end()) tasks.unreachable_objective = *missed;
  tasks.list = planner.take_tasks();
  return tasks;
}

}  // namespace tiptoe::bots
