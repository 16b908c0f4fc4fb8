#include "server/rounds/bots/gaze_reader.hpp"

namespace tiptoe::bots {

void GazeReader::take_in(const Sighting& sighting) {
  haste_ = 1 + sighting.wariness;
  for (std::size_t guard = 0; guard < guards_.size(); ++guard) {
    const std::optional<GuardState>& now = sighting.guards[guard];
    if (!now) continue;
    Watched& watched = guards_[guard];
    if (watched.state ? watched.state->pose != now->pose : sighting.tick == 0) {
      watched.pose_since_tick = sighting.tick;
    }
    watched.state = now;
    watched.seen_tick = sighting.tick;
  }
}

// The first tick on which a guard could see a place, if he is not roused before.
double GazeReader::earliest_sight(std::size_t guard, Vec3 feet) const {
  const Watched& watched = guards_[guard];
  const Habits& habits = study_.habits[guard];
  if (!watched.state) return 0;
  const GuardPose pose = watched.state->pose;
  const int since = watched.pose_since_tick.value_or(-habits.shortest_nap_ticks);
  int eyes_open = watched.seen_tick;
  if (pose == GuardPose::asleep) {
    eyes_open = std::max(eyes_open, since + floor_to_int(habits.shortest_nap_ticks / haste_)) +
                habits.shortest_waking_ticks;
  } else if (pose == GuardPose::waking) {
    eyes_open = std::max(eyes_open, since + habits.shortest_waking_ticks);
  }
  if (habits.turns_with_eyes_shut || pose > GuardPose::calm || roused_by(guard, 0))
    return eyes_open;
  return eyes_open + habits.ticks_to_cover(watched.state->yaw_deg,
                                           yaw_of(feet - watched.state->position),
                                           study_.stage.sight.full_angle_deg / 2) /
                         haste_;
}

bool GazeReader::roused_by(std::size_t guard, int noises) const {
  const std::optional<GuardState>& state = guards_[guard].state;
  return state && study_.stage.noise_pips > 0 &&
         state->noise_count + noises >= study_.stage.noise_pips;
}

Outlook GazeReader::after(Outlook outlook, const Leg& leg) const {
  const Shelter& shelter = shelter_at(leg.move.to);
  outlook.tick += leg.move.ticks;
  const int ticks_per_noise = study_.pace.at_least_one_tick(study_.noise.sprint_seconds);
  const int sprint_noises = outlook.sprinted_ticks / ticks_per_noise;
  if (leg.kind == Leg::Kind::dash) outlook.sprinted_ticks += leg.move.ticks;
  const bool is_heard = leg.move.creaks || outlook.sprinted_ticks / ticks_per_noise > sprint_noises;
  if (is_heard && outlook.tick >= outlook.quiet_until_tick) {
    ++outlook.noises;
    outlook.quiet_until_tick = outlook.tick + study_.pace.ticks_in(1);
  }
  outlook.disturbed |= shelter.too_close;
  if (shelter.standing) return outlook;

  double first_sight = outlook.tick;
  for (std::size_t guard = 0; guard < guards_.size(); ++guard) {
    outlook.disturbed |= outlook.noises > 0 && roused_by(guard, outlook.noises);
    first_sight = std::min(first_sight, earliest_sight(guard, study_.graph.position(leg.move.to)));
  }
  if (outlook.disturbed) first_sight = 0;
  const double rise = study_.pace.per_tick(1 / study_.meter.fill_seconds);
  outlook.meter += rise * std::min<double>(leg.move.ticks, outlook.tick - first_sight);
  return outlook;
}

}  // namespace tiptoe::bots
