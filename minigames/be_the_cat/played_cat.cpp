#include "minigames/be_the_cat/played_cat.hpp"

namespace tiptoe::be_the_cat {

PlayedCat::PlayedCat(const CatSettings& settings, const GuardOverride& change, Pace pace,
                     GuardState& body)
    : settings_(settings),
      pace_(pace),
      body_(body),
      held_(change.hold),
      tiredness_({settings.awake_seconds, settings.asleep_seconds}, pace) {
  const auto state = starting_state<CatState>(change, cat_state_names);
  const std::array seconds{settings.head_start_seconds, settings.shortest_nap_seconds,
                           settings.waking_seconds, 0.0};
  enter(state, seconds[static_cast<std::size_t>(state)]);
  if (state == CatState::worn_out)
    tiredness_.set(settings.head_start_seconds / settings.asleep_seconds);
  body_.pose = pose(false);
}

void PlayedCat::tick(const Input& input, double turn_deg, bool sees_somebody) {
  if (!held_) keep_time(input.interact);
  const Vec3 heading{input.move_x, 0, input.move_z};
  if (!held_ && state_ == CatState::awake && heading != Vec3{})
    body_.yaw_deg = turn_toward(body_.yaw_deg, yaw_of(heading), turn_deg);
  body_.pose = pose(sees_somebody);
}

bool PlayedCat::could_see_within(int ticks) const {
  if (state_ == CatState::awake) return true;
  if (held_) return false;
  const int stretch = state_ == CatState::waking ? 0 : pace_.ticks_in(settings_.waking_seconds);
  return ticks_left_ + stretch < ticks;
}

void PlayedCat::enter(CatState state, double seconds) {
  state_ = state;
  ticks_left_ = pace_.ticks_in(seconds);
  body_.state = cat_state_names[static_cast<std::size_t>(state)];
}

void PlayedCat::keep_time(bool wants_nap) {
  if (state_ == CatState::awake && tiredness_.full()) {
    enter(CatState::worn_out, settings_.asleep_seconds);
  } else if (state_ == CatState::awake && wants_nap) {
    enter(CatState::asleep, settings_.shortest_nap_seconds);
  }
  const bool sleeps = state_ == CatState::worn_out || state_ == CatState::asleep;
  if (sleeps && ticks_left_ == 0 && !wants_nap) enter(CatState::waking, settings_.waking_seconds);
  if (state_ == CatState::waking && ticks_left_ == 0) enter(CatState::awake);

  if (ticks_left_ > 0) --ticks_left_;
  if (state_ == CatState::awake) {
    tiredness_.rise(1);
  } else if (state_ != CatState::waking) {
    tiredness_.fall();
  }
}

GuardPose PlayedCat::pose(bool sees_somebody) const {
  if (state_ == CatState::awake) return sees_somebody ? GuardPose::spotting : GuardPose::calm;
  return state_ == CatState::waking ? GuardPose::waking : GuardPose::asleep;
}

}  // namespace tiptoe::be_the_cat
