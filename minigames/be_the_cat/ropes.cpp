#include "minigames/be_the_cat/ropes.hpp"

namespace tiptoe::be_the_cat {

Ropes::Ropes(const RopeSettings& settings, const Map& map, Random& random, Agenda& agenda,
             const RoundState& state)
    : settings_(settings), random_(random), agenda_(agenda), state_(state) {
  const Vec3 cat = state.guards.empty() ? map.spawn : state.guards[0].position;
  for (int rope = 0; rope < std::ssize(map.objectives); ++rope) {
    bearings_deg_.push_back(yaw_of(map.objectives[rope].position - cat));
    if (state.objectives[rope].status == ObjectiveStatus::closed) closed_.push_back(rope);
  }
}

void Ropes::tick(const Party& party) {
  const int wanted = party.share_of(settings_.count, settings_.per_friend);
  const int with_a_choice = static_cast<int>(bearings_deg_.size()) - settings_.open + 1;
  // A friend's leaving never wins the round.
  needed_ = std::max(state_.objectives_done + 1, std::min(wanted, with_a_choice));

  const int open = settings_.open + floor_to_int(settings_.open_per_friend * party.friends());
  while (std::ssize(agenda_.open()) < open && !closed_.empty()) open_another();
}

// Of a few draws, the one furthest from the others and from his gaze. So one gaze seldom covers
// two, and a cat who only stares is not left with all the open ropes in front of him.
void Ropes::open_another() {
  std::array<int, 4> draws{};
  for (int& draw : draws) draw = closed_[random_.below(static_cast<int>(closed_.size()))];
  const int rope = std::ranges::max(draws, {}, [&](int each) { return degrees_to_others(each); });
  std::erase(closed_, rope);
  agenda_.open_one(rope);
}

double Ropes::degrees_to_others(int rope) const {
  const double gaze_deg = state_.guards.empty() ? 0 : state_.guards[0].yaw_deg;
  // His gaze is wide, so it counts as nearer than it is.
  double least = std::abs(turn_between(bearings_deg_[rope], gaze_deg)) / 2;
  for (const int other : agenda_.open())
    least = std::min(least, std::abs(turn_between(bearings_deg_[rope], bearings_deg_[other])));
  return least;
}

}  // namespace tiptoe::be_the_cat
