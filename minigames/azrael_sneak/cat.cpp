#include "minigames/azrael_sneak/cat.hpp"

namespace tiptoe::azrael_sneak {

Cat::Cat(const CatSettings& settings, const GuardPost& post, const GuardOverride& change, Pace pace,
         Random& random, GuardState& body)
    : settings_(settings),
      pace_(pace),
      random_(random),
      body_(body),
      sweep_(settings, post.blocked_arcs, pace),
      held_(change.hold) {
  enter(starting_state<CatState>(change, cat_state_names));
  body_.pose = pose({});
}

int Cat::noise_maker() const {
  if (lure_.ticks_left > 0 && lure_.maker != nobody) return lure_.maker;
  return suspicion_ ? suspicion_->maker : nobody;
}

void Cat::lure(Vec3 place, double seconds, int maker) {
  lure_ = {yaw_of(place - body_.position), pace_.ticks_in(seconds), maker};
}

void Cat::get_used_to(Vec3 place) {
  constexpr std::size_t max_places = 256;
  if (settings_.ignore_radius > 0 && familiar_places_.size() < max_places)
    familiar_places_.push_back(place);
}

// Or else one player could keep him awake for good from behind a bush.
bool Cat::is_used_to(const Event& noise) const {
  return noise.cause != "rope" && std::ranges::any_of(familiar_places_, [&](Vec3 place) {
           return distance_between(place, noise.position) <= settings_.ignore_radius;
         });
}

void Cat::hear(const Event& noise) {
  if (is_used_to(noise)) return;
  if (++body_.noise_count < settings_.noises_to_rouse || held_) return;
  get_used_to(noise.position);
  if (!suspicion_ || suspicion_->phase == Suspicion::Phase::crossing) {
    suspicion_ = {.turn_speed = random_.within(settings_.noise_turn_speed),
                  .aim_off_deg = random_.within(settings_.aim_off_deg),
                  .stare_ticks = pace_.ticks_in(settings_.stare_seconds)};
  }
  // The stare is the time to get away, so the noise of getting away does not move it.
  if (suspicion_->phase == Suspicion::Phase::turning) {
    suspicion_->maker = noise.player;
    suspicion_->bearing_deg = yaw_of(noise.position - body_.position);
  }
}

void Cat::tick(const Senses& senses) {
  if (!held_) {
    keep_time(senses);
    if (state_ == CatState::awake) move_gaze(senses);
    if (lure_.ticks_left > 0) --lure_.ticks_left;
  }
  body_.pose = pose(senses);
}

void Cat::enter(CatState state) {
  state_ = state;
  body_.state = cat_state_names[static_cast<std::size_t>(state)];
  sweep_.restart();
  if (state == CatState::waking) {
    ticks_left_ = pace_.ticks_in(settings_.waking_seconds);
  } else {
    const bool asleep = state == CatState::asleep;
    ticks_left_ = pace_.at_least_one_tick(
        random_.within(asleep ? settings_.asleep_seconds : settings_.awake_seconds));
  }
}

void Cat::keep_time(const Senses& senses) {
  if (state_ == CatState::asleep && (ticks_left_ == 0 || senses.somebody_close || suspicion_)) {
    enter(CatState::waking);
  }
  if (state_ == CatState::waking && ticks_left_ == 0) enter(CatState::awake);
  if (state_ == CatState::awake && ticks_left_ == 0 && !senses.sees_somebody && !suspicion_) {
    enter(CatState::asleep);
  }
  if (ticks_left_ > 0) --ticks_left_;
}

void Cat::move_gaze(const Senses& senses) {
  if (senses.noticed && settings_.follow_speed > 0) {
    body_.yaw_deg = turn_toward(body_.yaw_deg, yaw_of(*senses.noticed - body_.position),
                                pace_.per_tick(settings_.follow_speed));
    lure(*senses.noticed, settings_.linger_seconds, nobody);
  } else if (lure_.ticks_left > 0) {
    const double speed =
        lure_.maker == nobody ? settings_.follow_speed : settings_.noise_turn_speed.max;
    body_.yaw_deg = turn_toward(body_.yaw_deg, lure_.bearing_deg, pace_.per_tick(speed));
  } else if (suspicion_) {
    look_into(*suspicion_);
  } else {
    body_.yaw_deg = sweep_.advance(body_.yaw_deg, random_);
  }
}

void Cat::look_into(Suspicion& suspicion) {
  const double to_noise = turn_between(body_.yaw_deg, suspicion.bearing_deg);
  const double direction = std::copysign(1, to_noise);

  if (suspicion.phase == Suspicion::Phase::turning) {
    const double to_go = std::abs(to_noise) - suspicion.aim_off_deg;
    const double step = pace_.per_tick(suspicion.turn_speed);
    if (to_go <= step) suspicion.phase = Suspicion::Phase::staring;
    if (to_go > 0) {
      body_.yaw_deg = wrap_degrees(body_.yaw_deg + direction * std::min(step, to_go));
      return;
    }
  }

  if (suspicion.phase == Suspicion::Phase::staring) {
    if (--suspicion.stare_ticks > 0) return;
    suspicion.phase = Suspicion::Phase::crossing;
    body_.noise_count = 0;
    sweep_.restart(
        wrap_degrees(suspicion.bearing_deg + direction * random_.within(settings_.sweep_past_deg)));
    return;
  }

  body_.yaw_deg = sweep_.advance(body_.yaw_deg, random_);
  const double still_to_go = turn_between(body_.yaw_deg, suspicion.bearing_deg) * direction;
  if (still_to_go <= 0 || still_to_go > std::abs(to_noise)) suspicion_.reset();
}

GuardPose Cat::pose(const Senses& senses) const {
  if (state_ == CatState::asleep) return GuardPose::asleep;
  if (state_ == CatState::waking) return GuardPose::waking;
  if (senses.noticed) return GuardPose::spotting;
  return suspicion_ || lure_.ticks_left > 0 ? GuardPose::listening : GuardPose::calm;
}

}  // namespace tiptoe::azrael_sneak
