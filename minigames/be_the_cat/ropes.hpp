#pragma once

#include "minigames/be_the_cat/settings.hpp"
#include "minigames/random.hpp"
#include "minigames/stealth/agenda.hpp"

namespace tiptoe::be_the_cat {

/// Keeps a few of the map's ropes open, on all sides of the cat, and works out how many must be
/// untied. There is a choice to the end, so he has no last rope to stare at.
class Ropes {
 public:
  Ropes(const Settings& settings, const Map& map, Pace pace, Random& random, Agenda& agenda,
        const RoundState& state);

  /// `friends` is how many sneakers there are beside the first.
  void tick(int friends);
  int needed() const { return needed_; }

 private:
  int open_for(int friends) const;
  void open_another();
  double degrees_to_others(int rope) const;

  const RopeSettings& settings_;
  Random& random_;
  Agenda& agenda_;
  const RoundState& state_;
  int limit_ticks_;
  std::vector<double> bearings_deg_;  // By rope, from the cat.
  std::vector<int> closed_;
  double friend_ticks_ = 0;
  int needed_ = 1;
};

}  // namespace tiptoe::be_the_cat
