#include "server/rounds/seat_bots/be_the_cat/cat_reader.hpp"

#include "minigames/be_the_cat/played_cat.hpp"

namespace tiptoe::bots {
namespace {

constexpr double seconds_to_trust_a_stare = 3;
constexpr double stare_wobble_deg = 10;

}  // namespace

double Threat::degrees_outside_cone(double bearing_deg) const {
  return std::max(0.0, std::abs(turn_between(yaw_deg, bearing_deg)) - half_cone_deg);
}

double Threat::seconds_until_seen(double bearing_deg, double bearable_seconds) const {
  const double outside_deg = degrees_outside_cone(bearing_deg);
  const bool has_passed = outside_deg > 0 && spin * turn_between(yaw_deg, bearing_deg) < 0;
  double degrees = has_passed ? 360 - 2 * half_cone_deg - outside_deg : outside_deg;
  // One pass of his gaze may be too quick to matter.
  if (never_stops && 2 * half_cone_deg / turn_speed < bearable_seconds)
    degrees += spin == 0 ? 2 * half_cone_deg : 360;
  return blind_seconds + degrees / turn_speed + (outside_deg > 0 ? stare_seconds : 0);
}

Threat CatReader::read(const RoundState& state) {
  const GuardState& cat = state.guards[0];
  if (std::exchange(pose_, cat.pose) != cat.pose) pose_since_tick_ = state.tick;
  if (cat.watching()) follow_gaze(cat);
  return {.yaw_deg = cat.yaw_deg,
          .half_cone_deg = settings_.sight.full_angle_deg / 2,
          .turn_speed = settings_.cat.turn_speed * (1 + state.stakes->wariness),
          .blind_seconds = blind_seconds(cat, state.tick),
          .stare_seconds = std::max(0.0, pace_.per_tick(stare_ticks_) - seconds_to_trust_a_stare),
          .never_stops = swept_deg_ >= 360,
          .spin = static_cast<int>(std::clamp(spun_deg_ / 360, -1.0, 1.0))};
}

double CatReader::blind_seconds(const GuardState& cat, int tick) const {
  const be_the_cat::CatSettings& rules = settings_.cat;
  const double in_pose = pace_.per_tick(tick - pose_since_tick_);
  if (cat.pose == GuardPose::waking) return std::max(0.0, rules.waking_seconds - in_pose);
  if (cat.pose != GuardPose::asleep) return 0;
  // Everybody is told when he is worn out.
  const double nap = cat.state != be_the_cat::cat_state_names[0] ? rules.shortest_nap_seconds
                     : pose_since_tick_ > 1                      ? rules.asleep_seconds
                                                                 : rules.head_start_seconds;
  const double overslept = in_pose - rules.asleep_seconds;
  return std::max({0.0, nap - in_pose, overslept}) + rules.waking_seconds;
}

void CatReader::follow_gaze(const GuardState& cat) {
  const double turn_deg = turn_between(std::exchange(yaw_deg_, cat.yaw_deg), cat.yaw_deg);
  spun_deg_ = turn_deg * spun_deg_ > 0 ? spun_deg_ + turn_deg : turn_deg;
  swept_deg_ = turn_deg == 0 ? 0 : swept_deg_ + std::abs(turn_deg);
  ++stare_ticks_;
  if (std::abs(turn_between(stare_yaw_deg_, cat.yaw_deg)) <= stare_wobble_deg) return;
  stare_yaw_deg_ = cat.yaw_deg;
  stare_ticks_ = 0;
}

}  // namespace tiptoe::bots
