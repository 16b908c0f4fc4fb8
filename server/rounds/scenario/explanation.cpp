#include "server/rounds/scenario/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "minigames/devices/wiring.hpp"
#include "minigames/stealth/judge_sight.hpp"
#include "world/angle.hpp"

namespace tiptoe::scenario {
namespace {

std::optional<Event> catch_of(const RoundState& state, std::optional<int> seat) {
  const auto found = std::ranges::find_if(state.events, [&](const Event& event) {
    return event.type == EventType::caught && seat.value_or(event.player) == event.player;
  });
  return found == state.events.end() ? std::nullopt : std::optional(*found);
}

/// What decides sight on one tick.
struct Surroundings {
  const Stage& stage;
  const World& world;
  SightSettings sight;
};

Look look_at(const Surroundings& round, const GuardState& guard, const PlayerExplanation& player) {
  const auto& [stage, world, sight] = round;
  Look look;
  if (player.state.sheltered) {
    look.verdict.rule = SightRule::sheltered;
  } else if (guard.watching()) {
    look.verdict = judge_sight(
        world, sight, guard.position, guard.yaw_deg, player.position,
        player.crouching ? stage.player.crouch_chest_height : stage.player.chest_height);
  }
  const double flat = flat_distance(guard.position, player.position);
  if (look.verdict.rule != SightRule::close_range) look.verdict.distance = flat;
  look.verdict.offset_deg =
      flat == 0 ? 0
                : std::abs(turn_between(guard.yaw_deg, yaw_of(player.position - guard.position)));

  const BlockPos block = look.verdict.blocker;
  if (look.verdict.rule == SightRule::blocked && world.is_loaded({block.x >> 4, block.z >> 4})) {
    look.blocker = world.type_at(block).name;
  }
  return look;
}

PlayerExplanation explain_player(const Surroundings& round, const RoundState& state, int seat,
                                 Gait last_pressed) {
  const Gait gait = state.players[seat].out ? last_pressed : state.players[seat].gait;
  PlayerExplanation player{seat, state.players[seat], state.players[seat].body.position,
                           gait == Gait::crouch, catch_of(state, seat)};
  if (player.caught) player.position = player.caught->position;
  if (player.state.out && !player.caught) return player;
  for (int guard = 0; guard < std::ssize(state.guards); ++guard) {
    player.looks.push_back(look_at(round, state.guards[guard], player));
    player.looks.back().guard = guard;
  }
  return player;
}

// The state forgets the gait of a player whom it puts out, so the inputs are asked.
void follow_gaits(std::vector<Gait>& gaits, const Stage& stage, std::span<const SeatInput> inputs) {
  for (std::size_t seat = 0; seat < gaits.size(); ++seat) {
    const SeatInput& input = inputs[seat];
    if (input.presence != Presence::present) gaits[seat] = Gait::walk;
    if (input.step_count > 0)
      gaits[seat] = gait_of(stage.player, input.steps[input.step_count - 1]);
  }
}

}  // namespace

bool PlayerExplanation::seen() const {
  return std::ranges::any_of(looks, [](const Look& look) { return look.verdict.seen(); });
}

Result<Explanation> explain(const Script& script, std::optional<int> tick,
                            std::optional<int> seat) {
  if (seat && *seat >= script.setup.seats) {
    return fail(fmt::format("there is no player {}: the round has {}, counted from 0", *seat,
                            script.setup.seats));
  }
  const Rules& rules = *script.game.rules;
  Playback playback(script);
  std::vector<Gait> gaits(script.setup.seats);
  while (playback.advance()) {
    follow_gaits(gaits, rules.stage(), playback.inputs());
    if (tick ? playback.state().tick == *tick : catch_of(playback.state(), seat).has_value()) break;
  }
  const RoundState& state = playback.state();
  if (state.tick < tick.value_or(1)) {
    return fail(fmt::format("there is no tick {}: the last is {}", tick.value_or(1), state.tick));
  }
  if (seat && !state.players[*seat].present) {
    return fail(fmt::format("player {} is not in the round on tick {}", *seat, state.tick));
  }

  const Surroundings round{rules.stage(), playback.world(),
                           sight_by_lights(rules.stage(), rules.map(), state.devices)};
  Explanation explanation{state.tick, script.setup.tick_rate, round.sight, state.guards};
  for (int each = 0; each < script.setup.seats; ++each) {
    if (!state.players[each].present || seat.value_or(each) != each) continue;
    explanation.players.push_back(explain_player(round, state, each, gaits[each]));
  }
  return explanation;
}

}  // namespace tiptoe::scenario
