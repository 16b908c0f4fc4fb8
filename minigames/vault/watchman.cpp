#include "minigames/vault/watchman.hpp"

namespace tiptoe::vault {

Watchman::Watchman(const WatchmanSettings& settings, std::unique_ptr<Legs> legs,
                   std::span<const Waypoint> route, const GuardOverride& change, Pace pace,
                   GuardState& body)
    : settings_(settings),
      legs_(std::move(legs)),
      route_(route),
      pace_(pace),
      body_(body),
      post_(body.position),
      post_yaw_deg_(body.yaw_deg),
      held_(change.hold),
      place_to_search_(body.position) {
  if (route_[0].position == body.position) next_point_ = 1 % route_.size();
  take_up(starting_state<Duty>(change, duty_names));
}

void Watchman::take_up(Duty duty) {
  constexpr std::array poses{GuardPose::calm, GuardPose::chasing, GuardPose::listening};
  duty_ = duty;
  body_.state = duty_names[static_cast<std::size_t>(duty)];
  body_.pose = poses[static_cast<std::size_t>(duty)];
  chased_seat_ = nobody;
  unseen_ticks_ = 0;
  looked_ticks_ = 0;
  if (duty == Duty::patrol) noise_maker_ = nobody;
}

void Watchman::chase(int seat, Vec3 position) {
  take_up(Duty::chase);
  held_ = false;
  chased_seat_ = seat;
  place_to_search_ = position;
}

void Watchman::investigate(Vec3 place, int noise_maker) {
  take_up(Duty::search);
  noise_maker_ = noise_maker;
  place_to_search_ = place;
}

void Watchman::tick(std::optional<Vec3> quarry) {
  if (held_) return;
  if (duty_ == Duty::chase && !quarry) take_up(Duty::patrol);
  if (duty_ == Duty::chase) {
    run_after(*quarry);
  } else if (duty_ == Duty::search) {
    search();
  } else {
    patrol();
  }
}

bool Watchman::keep(const Pause& pause) {
  const int ticks = pace_.ticks_in(pause.seconds);
  if (looked_ticks_ == ticks) return false;
  if (looked_ticks_++ == 0) body_.yaw_deg = pause.yaw_deg.value_or(body_.yaw_deg);
  if (pause.looks_round) body_.yaw_deg = wrap_degrees(body_.yaw_deg + 360.0 / ticks);
  return true;
}

void Watchman::patrol() {
  const double stride = pace_.per_tick(settings_.walk_speed);
  if (looked_ticks_ == 0 &&
      legs_->walk(body_, next_position(), 0, stride) == Legs::Progress::walking)
    return;
  if (keep(route_[next_point_].pause)) return;
  looked_ticks_ = 0;
  next_point_ = (next_point_ + 1) % route_.size();
  if (route_.size() == 1) body_.yaw_deg = post_yaw_deg_;
}

void Watchman::run_after(Vec3 quarry) {
  if (unseen_ticks_++ >= pace_.at_least_one_tick(settings_.give_up_seconds)) {
    take_up(Duty::search);
    return;
  }
  // He aims just inside the catch, since his body may not fit where the player's does.
  const double reach = 0.99 * settings_.catch_distance;
  const auto progress = legs_->walk(body_, quarry, reach, pace_.per_tick(settings_.chase_speed));
  if (progress != Legs::Progress::walking) body_.yaw_deg = yaw_of(quarry - body_.position);
}

void Watchman::search() {
  if (looked_ticks_ == 0) {
    const auto progress = legs_->walk(body_, place_to_search_, settings_.size.width / 2,
                                      pace_.per_tick(settings_.walk_speed));
    if (progress == Legs::Progress::walking) return;
  }
  const int look_ticks = pace_.at_least_one_tick(settings_.look_round_seconds);
  body_.yaw_deg = wrap_degrees(body_.yaw_deg + 360.0 / look_ticks);
  if (++looked_ticks_ == look_ticks) take_up(Duty::patrol);
}

}  // namespace tiptoe::vault
