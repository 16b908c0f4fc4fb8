#pragma once

#include <memory>

#include "server/rounds/bots/route.hpp"

namespace tiptoe::bots {

/// What was on the player's screen one reaction time ago.
struct Sighting {
  int tick = 0;
  double meter = 0;
  std::vector<std::optional<GuardState>> guards;  ///< Empty for one who is out of the frame.
};

/// Plays one round, from the spawn. It never sees the round itself: only its own position, which a
/// client predicts without delay, and late sightings.
class Bot {
 public:
  virtual ~Bot() = default;

  /// The input for tick `tick`.
  virtual Input act(int tick, Vec3 position, const Sighting& sighting) = 0;
};

/// Makes a bot for each round. What it worked out once, it shares with them all.
using BotMaker = std::function<std::unique_ptr<Bot>()>;

/// Takes the shortest route at top speed and ignores the guards.
BotMaker careless_bots(const Study& study, const Route& shortest);

/// Against guards who stay put: goes from cover to cover, and sets out only when even the worst
/// that their habits allow would not fill the meter.
BotMaker cover_bots(const Study& study);

/// Against guards who patrol: plans through space and time round where they will be.
BotMaker patrol_bots(const Study& study);

}  // namespace tiptoe::bots
