#include "minigames/be_the_cat/ropes.hpp"

namespace tiptoe::be_the_cat {

Ropes::Ropes(const Settings& settings, const Map& map, Random& random, Agenda& agenda,
             const RoundState& state)
    : settings_(settings.ropes),
      half_cone_deg_(settings.sight.full_angle_deg / 2),
      random_(random),
      agenda_(agenda),
      state_(state) {
  const Vec3 cat = state.guards.empty() ? map.spawn : state.guards[0].position;
  for (int rope = 0; rope < std::ssize(map.objectives); ++rope) {
    bearings_deg_.push_back(yaw_of(map.objectives[rope].position - cat));
    if (state.objectives[rope].status == ObjectiveStatus::closed) closed_.push_back(rope);
  }
}

void Ropes::tick(const Party& party) {
  if (!state_.guards.empty() && state_.guards[0].watching())
    ++gaze_ticks_[floor_to_int((state_.guards[0].yaw_deg + 180) / sector_deg) % sectors];

  const int wanted = party.share_of(settings_.count, settings_.per_friend);
  // With more, a cat could win by guarding the corner that has the last ones.
  const int half = static_cast<int>(bearings_deg_.size()) / 2;
  // A friend's leaving never wins the round.
  needed_ = std::max(state_.objectives_done + 1, std::min(wanted, half));

  const long open = settings_.open + std::lround(settings_.open_per_friend * party.friends());
  while (std::ssize(agenda_.open()) < open && !closed_.empty()) open_another();
}

// Of a few draws, one that is far from the others and that he has seldom watched. So one gaze
// seldom covers two, and a cat who keeps to one side is not left with all the open ropes there.
void Ropes::open_another() {
  std::array<int, 4> draws{};
  for (int& draw : draws) draw = closed_[random_.below(static_cast<int>(closed_.size()))];
  const int rope = std::ranges::max(draws, {}, [&](int each) {
    return degrees_to_others(each) / (1 + 10 * share_watched(each));
  });
  std::erase(closed_, rope);
  agenda_.open_one(rope);
}

double Ropes::share_watched(int rope) const {
  double watched = 0;
  double all = 1;
  for (int sector = 0; sector < sectors; ++sector) {
    const double gaze_deg = (sector + 0.5) * sector_deg - 180;
    all += gaze_ticks_[sector];
    if (std::abs(turn_between(gaze_deg, bearings_deg_[rope])) <= half_cone_deg_)
      watched += gaze_ticks_[sector];
  }
  return watched / all;
}

double Ropes::degrees_to_others(int rope) const {
  double least = 180;
  for (const int other : agenda_.open())
    least = std::min(least, std::abs(turn_between(bearings_deg_[rope], bearings_deg_[other])));
  return least;
}

}  // namespace tiptoe::be_the_cat
