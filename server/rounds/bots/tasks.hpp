#pragma once

#include <map>

#include "server/rounds/bots/study.hpp"

namespace tiptoe::bots {

/// The indexes of the objectives that one player is to take, in order.
using Errand = std::vector<int>;

/// What a party must do: in the map's order, or where any will do, in the shortest.
Errand whole_errand(const Study& study, int players = 1);

/// Which objectives are done, and how the devices stand.
struct Progress {
  int count = 0;
  std::span<const ObjectiveState> states{};  ///< Empty where they come in order.
  std::span<const DeviceState> devices{};    ///< May be empty before the round.

  bool is_done(const Study& study, int goal) const;
  Errand rest_of(const Study& study, Errand errand) const;
  /// Those that a lever has opened for good, or whose key is taken.
  DoorSet passable_doors(const Study& study) const;
};

/// A goal to go to and work.
struct Task {
  int goal = 0;
  DoorSet open = 0;  ///< The doors that can be passed on the way.
};

struct Tasks {
  std::vector<Task> list;
  std::optional<int> unreachable_objective{};  ///< The list ends before it.
};

/// An errand for one player from a place, with the switches put in that open the way. A door is
/// used only where no way leads round it.
Tasks plan_tasks(const Study& study, const Errand& errand, int start, DoorSet passable);

/// The plans for what is left of an errand, each made when first needed.
template <class Plan>
class Itinerary {
 public:
  using Planner = std::function<Plan(int start, std::span<const Task>)>;

  Itinerary(const Study& study, Errand errand, Planner plan)
      : study_(study), errand_(std::move(errand)), plan_(std::move(plan)) {}

  const Plan& from(int start, Progress progress) {
    const auto key =
        std::tuple(progress.rest_of(study_, errand_), start, progress.passable_doors(study_));
    if (!planned_.contains(key)) {
      const auto& [rest, place, passable] = key;
      planned_.emplace(key, plan_(start, plan_tasks(study_, rest, place, passable).list));
    }
    return planned_.at(key);
  }

 private:
  const Study& study_;
  Errand errand_;
  Planner plan_;
  std::map<std::tuple<Errand, int, DoorSet>, Plan> planned_;
};

}  // namespace tiptoe::bots
