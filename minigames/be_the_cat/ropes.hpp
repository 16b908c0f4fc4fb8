#pragma once

#include "minigames/be_the_cat/party.hpp"
#include "minigames/be_the_cat/settings.hpp"
#include "minigames/random.hpp"
#include "minigames/stealth/agenda.hpp"

namespace tiptoe::be_the_cat {

/// Keeps a few of the map's ropes open, on all sides of the cat, and works out how many must be
/// untied. There is a choice to the end, so he has no last rope to stare at.
class Ropes {
 public:
  Ropes(const Settings& settings, const Map& map, Random& random, Agenda& agenda,
        const RoundState& state);

  void tick(const Party& party);
  int needed() const { return needed_; }

 private:
  static constexpr int sectors = 36;
  static constexpr double sector_deg = 360.0 / sectors;

  void open_another();
  double share_watched(int rope) const;
  double degrees_to_others(int rope) const;

  const RopeSettings& settings_;
  double half_cone_deg_;
  Random& random_;
  Agenda& agenda_;
  const RoundState& state_;
  std::vector<double> bearings_deg_;  // By rope, from the cat.
  std::vector<int> closed_;
  std::array<int, sectors> gaze_ticks_{};
  int needed_ = 1;
};

}  // namespace tiptoe::be_the_cat
