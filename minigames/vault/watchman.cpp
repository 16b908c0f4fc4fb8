#include "minigames/vault/watchman.hpp"

namespace tiptoe::vault {

Watchman::Watchman(const WatchmanSettings& settings, Walker walker, std::vector<Vec3> route,
                   const GuardOverride& change, Pace pace, GuardState& body)
    : settings_(settings),
      walker_(std::move(walker)),
      route_(std::move(route)),
      pace_(pace),
      body_(body),
      post_yaw_deg_(body.yaw_deg),
      held_(change.hold),
      place_to_search_(body.position) {
  if (route_.size() == 1) route_[0] = body.position;
  if (route_[0] == body.position) next_point_ = 1 % route_.size();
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

void Watchman::investigate(const Event& noise) {
  take_up(Duty::search);
  noise_maker_ = noise.player;
  place_to_search_ = noise.position;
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

void Watchman::patrol() {
  const auto progress =
      walker_.walk(body_, route_[next_point_], 0, pace_.per_tick(settings_.walk_speed));
  if (progress == Walker::Progress::walking) return;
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
  const auto progress = walker_.walk(body_, quarry, reach, pace_.per_tick(settings_.chase_speed));
  if (progress != Walker::Progress::walking) body_.yaw_deg = yaw_of(quarry - body_.position);
}

void Watchman::search() {
  if (looked_ticks_ == 0) {
    const auto progress = walker_.walk(body_, place_to_search_, settings_.size.width / 2,
                                       pace_.per_tick(settings_.walk_speed));
    if (progress == Walker::Progress::walking) return;
  }
  const int look_ticks = pace_.at_least_one_tick(settings_.look_round_seconds);
  body_.yaw_deg = wrap_degrees(body_.yaw_deg + 360.0 / look_ticks);
  if (++looked_ticks_ == look_ticks) take_up(Duty::patrol);
}

}  // namespace tiptoe::vault
