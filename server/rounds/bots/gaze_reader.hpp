#pragma once

#include "server/rounds/bots/route.hpp"
#include "server/rounds/bots/shelter.hpp"

namespace tiptoe::bots {

/// What was on the player's screen one reaction time ago.
struct Sighting {
  int tick = 0;
  double meter = 0;
  std::vector<std::optional<GuardState>> guards;  ///< Empty for one who is out of the frame.
  double wariness = 0;
};

/// Where some legs lead at worst.
struct Outlook {
  int tick = 0;
  double meter = 0;
  int sprinted_ticks = 0;  ///< In the whole round.
  int noises = 0;
  int quiet_until_tick = 0;
  bool disturbed = false;  ///< A guard may have been roused, so his habits no longer hold.
};

/// Follows guards who stay put, and tells the worst that their habits allow.
class GazeReader {
 public:
  GazeReader(const Study& study, std::shared_ptr<const Shelters> shelters)
      : study_(study), shelters_(std::move(shelters)), guards_(study.habits.size()) {}

  void take_in(const Sighting& sighting);
  Outlook after(Outlook outlook, const Leg& leg) const;
  const Shelter& shelter_at(int place) const { return (*shelters_)[place]; }

 private:
  struct Watched {
    std::optional<GuardState> state;
    int seen_tick = 0;
    std::optional<int> pose_since_tick;  ///< Unknown until it has seen a pose begin.
  };

  double earliest_sight(std::size_t guard, Vec3 feet) const;
  bool roused_by(std::size_t guard, int noises) const;

  const Study& study_;
  std::shared_ptr<const Shelters> shelters_;
  std::vector<Watched> guards_;
  double haste_ = 1;  ///< How much quicker the guards are than their habits say.
};

}  // namespace tiptoe::bots
