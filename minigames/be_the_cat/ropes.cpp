#include "minigames/be_the_cat/ropes.hpp"

namespace tiptoe::be_the_cat {

Ropes::Ropes(const Settings& settings, const Map& map, Pace pace, Random& random, Agenda& agenda,
             const RoundState& state)
    : settings_(settings.ropes),
      random_(random),
      agenda_(agenda),
      state_(state),
      limit_ticks_(pace.at_least_one_tick(settings.limit_seconds)) {
  const Vec3 cat = state.guards.empty() ? map.spawn : state.guards[0].position;
  for (int rope = 0; rope < std::ssize(map.objectives); ++rope) {
    bearings_deg_.push_back(yaw_of(map.objectives[rope].position - cat));
    if (state.objectives[rope].status == ObjectiveStatus::closed) closed_.push_back(rope);
  }
}

void Ropes::tick(int friends) {
  // Who comes or goes counts for their share of the round's time. Leaving never wins it.
  friend_ticks_ += friends;
  const double ticks_left = limit_ticks_ - state_.tick;
  const double mean_friends = (friend_ticks_ + friends * ticks_left) / limit_ticks_;
  const auto wanted =
      static_cast<int>(std::lround(settings_.count + settings_.per_friend * mean_friends));
  const int with_a_choice = static_cast<int>(bearings_deg_.size()) - settings_.open + 1;
  needed_ = std::max(state_.objectives_done + 1, std::min(wanted, with_a_choice));

  while (std::ssize(agenda_.open()) < open_for(friends) && !closed_.empty()) open_another();
}

int Ropes::open_for(int friends) const {
  return settings_.open + floor_to_int(settings_.open_per_friend * friends);
}

// The loneliest of a few draws, so that one gaze seldom covers two.
void Ropes::open_another() {
  std::array<int, 4> draws{};
  for (int& draw : draws) draw = closed_[random_.below(static_cast<int>(closed_.size()))];
  const int rope = std::ranges::max(draws, {}, [&](int each) { return degrees_to_others(each); });
  std::erase(closed_, rope);
  agenda_.open_one(rope);
}

double Ropes::degrees_to_others(int rope) const {
  double least = 180;
  for (const int other : agenda_.open())
    least = std::min(least, std::abs(turn_between(bearings_deg_[rope], bearings_deg_[other])));
  return least;
}

}  // namespace tiptoe::be_the_cat
