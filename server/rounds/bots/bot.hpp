#pragma once

#include <memory>

#include "server/rounds/bots/gaze_reader.hpp"
#include "server/rounds/bots/timed_search.hpp"

namespace tiptoe::bots {

/// What a player knows without delay.
struct Present {
  int tick = 0;  ///< The one about to be played.
  Vec3 position{};
  Progress progress{};
};

/// Plays one round, from the spawn. It never sees the round itself: only the present, and late
/// sightings.
class Bot {
 public:
  virtual ~Bot() = default;

  virtual Input act(const Present& present, const Sighting& sighting) = 0;
  /// It has been sent back, or a door has shut, and it stands at `place`.
  virtual void start_over(int place, Progress progress) = 0;
};

/// Makes a bot for each round. What it worked out once, it shares with them all.
using BotMaker = std::function<std::unique_ptr<Bot>()>;

/// Ignores the guards. It takes the shortest way to each objective of its errand, and holds
/// interact there until that one is done. At a walk it keeps off creaky floors.
BotMaker blind_bots(const Study& study, Gait gait, const Errand& errand);

/// Against guards who stay put: goes from cover to cover, and sets out only when even the worst
/// that their habits allow would not fill half of the meter.
BotMaker cover_bots(const Study& study, const std::shared_ptr<const Shelters>& shelters);

/// Against guards who stay put: moves on whenever their gaze allows, for as long as it could still
/// get to cover in time.
BotMaker gaze_bots(const Study& study, const std::shared_ptr<const Shelters>& shelters);

/// Against guards who patrol: plans through space and time round where they will be.
BotMaker patrol_bots(const Study& study, Nerve nerve);

}  // namespace tiptoe::bots
