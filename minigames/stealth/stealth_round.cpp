#include "minigames/stealth/stealth_round.hpp"

#include <cassert>
#include <utility>

#include "minigames/stealth/director.hpp"
#include "minigames/stealth/judge_sight.hpp"
#include "minigames/stealth/storeys.hpp"
#include "world/ray.hpp"

namespace tiptoe {

StealthRound::StealthRound(const StealthRules& rules, const RoundSetup& setup,
                           bool guards_grow_wary)
    : map(rules.map()),
      stage(rules.stage()),
      pace{setup.tick_rate},
      random(setup.seed),
      settings_(rules.common()),
      agenda_(settings_.objective, map.objectives, pace, state_),
      machinery_(map, stage, pace, state_),
      seen_seats_(map.guards.size()),
      limit_ticks_(pace.at_least_one_tick(settings_.limit_seconds)),
      hold_ticks_(pace.ticks_in(settings_.objective.hold_seconds)) {
  assert(setup.seats >= 0 && setup.seats <= RoundSetup::max_seats);
  state_.players.resize(setup.seats);
  for (std::size_t seat = 0; seat < state_.players.size(); ++seat) {
    const auto start = seat < setup.player_starts.size() ? setup.player_starts[seat] : std::nullopt;
    seats_.push_back({Meter(settings_.meter, pace), Footsteps(settings_.noise, pace), start});
    if (seat < setup.player_meters.size()) seats_.back().first_meter = setup.player_meters[seat];
  }
  for (const int objective : setup.objectives_done) agenda_.finish(objective);
  for (std::size_t guard = 0; guard < map.guards.size(); ++guard) {
    const GuardOverride change = override_of(setup, guard);
    const GuardPost& post = map.guards[guard];
    state_.guards.push_back({.position = change.position.value_or(post.position),
                             .yaw_deg = wrap_degrees(change.yaw_deg.value_or(post.yaw_deg))});
  }
  if (settings_.stakes.any() || guards_grow_wary)
    state_.stakes = Stakes{.lives_left = settings_.stakes.lives};
  // Room for an ordinary tick, so that it allocates nothing.
  state_.events.reserve(seats_.size() + 2);
  state_.cues.reserve(seats_.size() + 4);
}

void StealthRound::tick(std::span<const SeatInput> inputs) {
  assert(inputs.size() == seats_.size());
  if (state_.outcome != Outcome::playing) return;
  ++state_.tick;
  state_.events.clear();
  state_.cues.clear();
  state_.block_changes.clear();

  if (director_ != nullptr) director_->before_moves();
  for (int seat = 0; seat < seat_count(); ++seat) move_player(seat, inputs[seat]);
  if (!map.devices.empty()) run_devices();
  move_things(inputs);
  if (director_ != nullptr) director_->after_moves(inputs);
  if (state_.outcome == Outcome::playing) watch_and_catch();
  if (director_ != nullptr) director_->after_catches();
  if (state_.outcome == Outcome::playing) {
    open_cages();
    lose_if_over();
  }
  for (int seat = 0; seat < seat_count(); ++seat) {
    PlayerState& player = state_.players[seat];
    if (player.present && !bodiless[seat]) player.camera = camera_for(player);
  }
  after_tick();
}

void StealthRound::watch_and_catch() {
  move_guards();
  if (!map.devices.empty() && settings_.guards_notice_doors) look_at_doors();
  for (auto& seen : seen_seats_) seen.reset();
  for (int seat = 0; seat < seat_count(); ++seat) {
    if (in_play(seat)) watch_player(seat);
  }
  work_on_objectives();
  if (state_.outcome == Outcome::playing) catch_players();
}

void StealthRound::seat_player(int seat) {
  const Vec3 start = seats_[seat].start.value_or(map.spawn);
  Meter meter(settings_.meter, pace);
  meter.set(seats_[seat].first_meter);
  seats_[seat] = {meter, Footsteps(settings_.noise, pace), start};
  // The count goes on from the seat's last player, so that a client cuts to the new one.
  state_.players[seat] = {.present = true, .teleports = state_.players[seat].teleports};
  place_player(seat, start);
  machinery_.forget_checkpoint(seat);
  if (!state_.standings.empty()) state_.standings[seat] = {};
  anybody_joined_ |= !bodiless[seat];
  if (state_.stakes)
    std::erase_if(state_.stakes->caged, [&](Captive each) { return each.seat == seat; });
}

void StealthRound::place_player(int seat, Vec3 position) {
  PlayerState& player = state_.players[seat];
  player.body = body_at(world(), body_of(seat), position);
  player.moving = false;
  player.working = false;
  if (!state_.guards.empty()) player.yaw_deg = yaw_of(state_.guards[0].position - position);
  seats_[seat].footsteps.place(player.body);
  seats_[seat].faced_move = {};
  seats_[seat].objective = nobody;
  seats_[seat].held_ticks = 0;
}

void StealthRound::move_player(int seat, const SeatInput& input) {
  PlayerState& player = state_.players[seat];
  if (input.presence == Presence::absent) {
    if (player.present) player = {.body = player.body, .teleports = player.teleports + 1};
    return;
  }
  if (input.presence == Presence::joining || !player.present) seat_player(seat);
  if (!in_play(seat)) return;

  assert(input.step_count <= SeatInput::max_steps);
  const Vec3 start = player.body.position;
  const bool caged = state_.is_caged(seat);
  std::optional<PlayerSettings> hastened;
  if (!state_.standings.empty() && state_.standings[seat].speed != 1)
    hastened = body_of(seat).hastened(state_.standings[seat].speed);
  for (const Input& pressed : std::span(input.steps).first(input.step_count)) {
    const Input step = caged ? Input{} : pressed;
    const Vec3 before = player.body.position;
    move_body(world(), hastened ? *hastened : body_of(seat), step, pace.per_tick(1), player.body);
    player.moving = player.body.position != before;
    player.gait = gait_of(body_of(seat), step);
    const Vec3 move{step.move_x, 0, step.move_z};
    if (move != Vec3{} && move != seats_[seat].faced_move) {
      player.yaw_deg = yaw_of(move);
      seats_[seat].faced_move = move;
    }
    seats_[seat].interacting = step.interact;
    if (const auto cause = seats_[seat].footsteps.step(world(), player)) make_noise(seat, *cause);
  }
  if (map.puts_back(player.body.position)) {
    play_sound("fell", player.body.position, seat);
    place_player(seat, return_place(seat));
    ++player.teleports;
    return;
  }
  if (input.step_count < 2) return;
  // Guards look once a tick, so a still or crouched step must not hide the one before it.
  player.moving = player.moving || player.body.position != start;
  if (player.gait == Gait::crouch) player.gait = gait_of(body_of(seat), input.steps[0]);
}

SeatSet StealthRound::free_seats() const {
  SeatSet free;
  for (int seat = 0; seat < seat_count(); ++seat)
    free[seat] = in_play(seat) && !state_.is_caged(seat);
  return free;
}

void StealthRound::run_devices() {
  SeatSet interacting;
  for (int seat = 0; seat < seat_count(); ++seat) interacting[seat] = seats_[seat].interacting;
  machinery_.tick(free_seats(), interacting);
}

void StealthRound::look_at_doors() {
  machinery_.offer_open_doors([&](const Device& door) {
    const double middle = door.box.size().y / 2.0;
    for (int index = 0; index < guard_count(); ++index) {
      const GuardState& guard = state_.guards[index];
      if (!guard.watching()) continue;
      // Close range gives away a player behind a wall, but not a door.
      const SightRule rule =
          judge_sight(world(), sight(), guard.position, guard.yaw_deg, door.position, middle).rule;
      const bool seen = rule == SightRule::in_view ||
                        (rule == SightRule::close_range &&
                         !sight_blocker(world(), raised(guard.position, stage.sight.eye_height),
                                        raised(door.position, middle)));
      if (seen && look_into(index, door.position)) return true;
    }
    return false;
  });
}

void StealthRound::watch_player(int seat) {
  PlayerState& player = state_.players[seat];
  player.sheltered = state_.tick <= seats_[seat].sheltered_until_tick || state_.is_caged(seat);
  player.sight = {player.sheltered ? SightRule::sheltered : SightRule::not_watching};
  player.seen_by = nobody;
  for (int index = 0; index < guard_count() && !player.sheltered; ++index) {
    const GuardState& guard = state_.guards[index];
    if (!guard.watching()) continue;
    const SightVerdict verdict =
        judge_sight(world(), sight(), guard.position, guard.yaw_deg, player.body.position,
                    chest_height_of(body_of(seat), player));
    seen_seats_[index][seat] = verdict.seen();
    const bool best =
        verdict.seen() && (!player.sight.seen() || verdict.weight > player.sight.weight);
    if (best) player.seen_by = index;
    if (best || index == 0) player.sight = verdict;
  }

  Meter& meter = seats_[seat].meter;
  const double visibility = player.moving ? 1 : stage.still_visibility;
  if (player.sight.seen() && visibility > 0) {
    meter.rise(player.sight.weight * visibility);
  } else {
    meter.fall();
  }
  player.meter = meter.share();
}

int StealthRound::objective_worked_on(int seat) const {
  if (!in_play(seat) || (hold_ticks_ > 0 && !seats_[seat].interacting)) return nobody;
  const PlayerState& player = state_.players[seat];
  for (const int objective : agenda_.open()) {
    if (within_reach(world(), settings_.objective, player.body.position,
                     chest_height_of(body_of(seat), player), map.objectives[objective].position)) {
      return objective;
    }
  }
  return nobody;
}

// One is finished in a tick at most.
void StealthRound::work_on_objectives() {
  if (agenda_.open().empty()) return;
  // Of two who arrive on one tick, the nearer was first.
  const auto claim = [&](int by) {
    const Vec3 objective = map.objectives[seats_[by].objective].position;
    return std::pair(seats_[by].held_ticks,
                     -distance_between(state_.players[by].body.position, objective));
  };
  int leader = nobody;
  for (int seat = 0; seat < seat_count(); ++seat) {
    const int objective = objective_worked_on(seat);
    state_.players[seat].working = objective != nobody;
    if (std::exchange(seats_[seat].objective, objective) != objective) seats_[seat].held_ticks = 0;
    if (objective == nobody) continue;
    ++seats_[seat].held_ticks;
    if (leader == nobody || claim(seat) > claim(leader)) leader = seat;
  }
  agenda_.count_party();
  agenda_.clear_progress();
  if (leader == nobody) return;
  if (seats_[leader].held_ticks >= hold_ticks_) finish_objective(leader);
  for (int seat = 0; seat < seat_count(); ++seat) {
    const Work work = work_of(seat);
    if (work.objective != nobody) agenda_.note_progress(work.objective, work.share);
  }
}

StealthRound::Work StealthRound::work_of(int seat) const {
  if (hold_ticks_ == 0) return {};
  return {seats_[seat].objective,
          std::min(1.0, static_cast<double>(seats_[seat].held_ticks) / hold_ticks_)};
}

void StealthRound::finish_objective(int seat) {
  const int index = seats_[seat].objective;
  const Vec3 position = map.objectives[index].position;
  agenda_.finish(index);
  state_.events.push_back(
      {.type = EventType::objective, .player = seat, .objective = index, .position = position});
  for (Seat& other : seats_) {
    if (other.objective == index) other.objective = nobody;
  }

  const bool last = has_won();
  on_objective(seat, last);
  if (last) {
    end(Outcome::won, seat, "");
  } else {
    play_sound("objective", position);
  }
}

// With nobody free to come, waiting would only be dull.
void StealthRound::open_cages() {
  if (!state_.stakes || state_.stakes->caged.empty()) return;
  const SeatSet free = free_seats();
  bool has_sounded = false;
  std::erase_if(state_.stakes->caged, [&](Captive captive) {
    if (!in_play(captive.seat)) return true;
    const Vec3 cage = return_place(captive.seat);
    bool opened = false;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!free[seat]) continue;
      const double gap = distance_between(state_.players[seat].body.position, cage);
      opened |= seats_[seat].interacting && gap <= settings_.objective.reach;
    }
    if (opened && !std::exchange(has_sounded, true)) play_sound("freed", cage);
    if (free.any() && !opened && state_.tick < captive.until_tick) return false;
    Seat& seat = seats_[captive.seat];
    seat.sheltered_until_tick = state_.tick + seat.shelter_ticks;
    // So that what they pressed in the cage moves nothing.
    ++state_.players[captive.seat].teleports;
    return true;
  });
}

void StealthRound::lose_if_over() {
  bool anybody_plays = false;
  for (int seat = 0; seat < seat_count(); ++seat) anybody_plays |= in_play(seat);
  if (anybody_joined_ && !anybody_plays) {
    lose(std::ranges::any_of(state_.players, &PlayerState::out) ? "out" : "left");
  } else if (state_.stakes && settings_.stakes.lives > 0 && state_.stakes->lives_left == 0) {
    lose("lives");
  } else if (state_.tick >= limit_ticks_) {
    show_title("Out of time");
    lose("time");
  }
}

void StealthRound::end(Outcome outcome, int seat, std::string_view cause) {
  const bool won = outcome == Outcome::won;
  state_.outcome = outcome;
  state_.events.push_back(
      {.type = won ? EventType::won : EventType::lost, .player = seat, .cause = cause});
  play_sound(won ? "won" : "lost", map.spawn);
}

Event StealthRound::event_about(EventType type, int seat) const {
  const PlayerState& player = state_.players[seat];
  return {.type = type,
          .player = seat,
          .guard = player.seen_by,
          .position = player.body.position,
          .sight = player.sight};
}

bool StealthRound::in_earshot(int guard, const Event& noise) const {
  return !floor_between(world(), state_.guards[guard].position, noise.position);
}

void StealthRound::make_noise(int seat, std::string_view cause) {
  if (!seats_[seat].footsteps.admit_noise(state_.tick)) return;
  const Event noise{.type = EventType::noise,
                    .player = seat,
                    .position = state_.players[seat].body.position,
                    .cause = cause};
  state_.events.push_back(noise);
  play_sound_of(seat, cause, noise.position);
  hear(noise);
}

void StealthRound::play_sound(std::string_view sound, Vec3 position, int audience) {
  state_.cues.push_back({Cue::Kind::sound, std::string(sound), position, audience});
}

void StealthRound::play_sound_of(int seat, std::string_view sound, Vec3 position) {
  state_.cues.push_back({.text = std::string(sound), .position = position, .source = seat});
}

void StealthRound::show_title(std::string_view title, int audience) {
  state_.cues.push_back({Cue::Kind::title, std::string(title), {}, audience});
}

Event StealthRound::catch_of(int seat, int noise_maker) const {
  Event caught = event_about(EventType::caught, seat);
  caught.cause = "sight";
  caught.noise_maker = noise_maker;
  return caught;
}

void StealthRound::send_back(const Event& caught, double shelter_seconds) {
  const int seat = caught.player;
  state_.events.push_back(caught);
  play_sound_of(caught.player, "caught", caught.position);

  PlayerState& player = state_.players[seat];
  place_player(seat, return_place(seat));
  seats_[seat].meter.clear();
  seats_[seat].shelter_ticks = pace.ticks_in(shelter_seconds);
  seats_[seat].sheltered_until_tick = state_.tick + seats_[seat].shelter_ticks;
  player.meter = 0;
  ++player.teleports;
  ++player.catches;
  pay_for_catch(settings_.stakes, pace, seat, state_);
}

void StealthRound::put_out(const Event& caught) {
  state_.events.push_back(caught);
  play_sound_of(caught.player, "caught", caught.position);

  PlayerState& player = state_.players[caught.player];
  player = {.present = true,
            .out = true,
            .body = player.body,
            .yaw_deg = player.yaw_deg,
            .teleports = player.teleports,
            .catches = player.catches + 1};
}

CameraDirective StealthRound::orbit(const OrbitCamera& camera, const PlayerState& player) const {
  const Vec3 guard = state_.guards.empty() ? map.spawn : state_.guards[0].position;
  const Vec3 eye = raised(guard, settings_.sight.eye_height);
  const Vec3 feet = player.body.position;
  return camera.direct(world(), guard, eye, feet, raised(feet, settings_.player.head_height),
                       map.objectives.empty() ? eye : agenda_.focus_from(feet));
}

}  // namespace tiptoe
