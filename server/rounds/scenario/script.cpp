#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

void Script::add_tick(std::span<const SeatInput> inputs) {
  while (seats.size() < inputs.size()) {
    seats.emplace_back();
    if (ticks > 0) seats.back().push_back({ticks, {}});
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const SeatInput input = seat < inputs.size() ? inputs[seat] : SeatInput{};
    std::vector<Stretch>& stretches = seats[seat];
    if (!stretches.empty() && stretches.back().input == input) {
      ++stretches.back().ticks;
    } else {
      stretches.push_back({1, input});
    }
  }
  ++ticks;
}

Playback::Playback(const Script& script)
    : script_(&script),
      round_(script.game.rules->start(script.setup)),
      cursors_(script.setup.seats),
      inputs_(script.setup.seats) {}

bool Playback::advance() {
  if (state().tick >= script_->ticks || state().outcome != Outcome::playing) return false;
  for (std::size_t seat = 0; seat < inputs_.size() && seat < script_->seats.size(); ++seat) {
    inputs_[seat] = next_input(seat);
  }
  round_->tick(inputs_);
  return true;
}

SeatInput Playback::next_input(std::size_t seat) {
  const std::vector<Stretch>& stretches = script_->seats[seat];
  Cursor& cursor = cursors_[seat];
  if (seat < script_->leave_ticks.size() && state().tick + 1 >= script_->leave_ticks[seat])
    cursor.stretch = stretches.size();
  for (; cursor.stretch < stretches.size(); ++cursor.stretch, cursor.ticks_used = 0) {
    const Stretch& stretch = stretches[cursor.stretch];
    if (cursor.ticks_used++ >= stretch.ticks) continue;
    SeatInput input = stretch.input;
    if (!stretch.walk_to) {
      cursor.walker.reset();
      return input;
    }
    const bool joins = input.presence == Presence::joining;
    if (joins || !cursor.walker || cursor.walker->goal() != *stretch.walk_to)
      cursor.walker.emplace(*stretch.walk_to);
    if (!joins && cursor.walker->has_arrived(state().players[seat].body.position)) continue;
    input.steps[0] = cursor.walker->step(situation_of(seat, input), input.steps[0]);
    return input;
  }
  cursor.walker.reset();
  return {};
}

Walker::Situation Playback::situation_of(std::size_t seat, const SeatInput& input) const {
  const Map& map = *script_->game.map;
  const Stage& stage = script_->game.rules->stage();
  const Standing standing = state().standings.empty() ? Standing{} : state().standings[seat];
  PlayerSettings player = (stage.roles.empty() ? stage.player : stage.roles[standing.role].player)
                              .hastened(standing.speed);
  const Gait gait = gait_of(player, input.steps[0]);
  if (gait != Gait::walk)
    player.walk_speed = gait == Gait::sprint ? player.sprint_speed : player.crouch_speed;

  const PlayerState& seated = state().players[seat];
  const auto& starts = script_->setup.player_starts;
  const Vec3 start = seat < starts.size() ? starts[seat].value_or(map.spawn) : map.spawn;
  return {
      .map = map,
      .world = world(),
      .player = player,
      .pace = {script_->setup.tick_rate},
      .body = input.presence == Presence::joining ? body_at(world(), player, start) : seated.body,
      .teleports = seated.teleports,
      .blocks_changed = !state().block_changes.empty()};
}

std::optional<Vec3> Playback::walking_to(std::size_t seat) const {
  const std::optional<Walker>& walker = cursors_[seat].walker;
  if (!walker || walker->has_arrived(state().players[seat].body.position)) return std::nullopt;
  return walker->goal();
}

}  // namespace tiptoe::scenario
