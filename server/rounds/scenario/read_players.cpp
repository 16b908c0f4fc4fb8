#include "server/rounds/scenario/read_players.hpp"

#include <algorithm>

#include "server/rounds/scenario/read_setup.hpp"

namespace tiptoe::scenario {
namespace {

constexpr double longest_move = 1e9;

Input read_presses(const config::Field& object) {
  Input input{.jump = object["jump"].flag().value_or(false),
              .sprint = object["sprint"].flag().value_or(false),
              .crouch = object["crouch"].flag().value_or(false),
              .interact = object["interact"].flag().value_or(false)};
  if (const auto move = object["move"].numbers(2, {-longest_move, longest_move}, "[x, z]")) {
    input.move_x = (*move)[0];
    input.move_z = (*move)[1];
  }
  return input;
}

SeatInput read_seat_input(const config::Field& entry) {
  if (entry["absent"].flag().value_or(false)) {
    entry.expect_object({"ticks", "absent"});
    return {};
  }
  SeatInput input{entry["rejoin"].flag().value_or(false) ? Presence::joining : Presence::present};
  input.throw_at = entry["throw_at"].point();
  if (entry["walk_to"]) {
    entry.expect_object({"ticks", "walk_to", "jump", "sprint", "crouch", "interact", "rejoin"});
    input.steps[input.step_count++] = read_presses(entry);
    return input;
  }
  if (!entry["steps"]) {
    entry.expect_object({"ticks", "move", "jump", "sprint", "crouch", "interact", "steps", "absent",
                         "rejoin", "throw_at", "walk_to"});
    input.steps[input.step_count++] = read_presses(entry);
    return input;
  }
  entry.expect_object({"ticks", "steps", "absent", "rejoin", "throw_at"});
  for (const config::Field& step : entry["steps"].items(SeatInput::max_steps)) {
    step.expect_object({"move", "jump", "sprint", "crouch", "interact"});
    if (input.step_count < SeatInput::max_steps) {
      input.steps[input.step_count++] = read_presses(step);
    }
  }
  return input;
}

/// Lays one seat's inputs end to end, up to a number of ticks.
class SeatTimeline {
 public:
  explicit SeatTimeline(int ticks) : ticks_left_(ticks) {}

  /// A player who takes an empty seat is joining on that first tick, and present after it.
  void add(int ticks, SeatInput input, std::optional<Vec3> walk_to = {}) {
    const bool empty = stretches_.empty() || stretches_.back().input.presence == Presence::absent;
    if (ticks > 0 && input.presence != Presence::absent &&
        (empty || input.presence == Presence::joining)) {
      input.presence = Presence::joining;
      push({1, input, walk_to});
      input.presence = Presence::present;
      --ticks;
    }
    push({ticks, input, walk_to});
  }

  std::vector<Stretch> finish() {
    add(ticks_left_, SeatInput::playing({}));
    return std::move(stretches_);
  }

 private:
  void push(Stretch stretch) {
    stretch.ticks = std::min(stretch.ticks, ticks_left_);
    if (stretch.ticks > 0) stretches_.push_back(stretch);
    if (!stretch.walk_to) ticks_left_ -= stretch.ticks;  // A walk may take none at all.
  }

  int ticks_left_;
  std::vector<Stretch> stretches_;
};

void read_seat(const config::Field& player, Script& script) {
  constexpr int never = Script::max_ticks + 2;
  const auto join_tick = player["join_tick"].integer(1, never - 1).value_or(1);
  const auto leave_tick = player["leave_tick"].integer(join_tick + 1, never).value_or(never);
  SeatTimeline timeline(std::min(script.ticks, static_cast<int>(leave_tick) - 1));
  timeline.add(static_cast<int>(join_tick) - 1, {});
  for (const config::Field& entry : player["inputs"].items()) {
    const std::optional<Vec3> walk_to = read_flat_point(entry["walk_to"]);
    const auto length =
        entry["ticks"].integer(0, Script::max_ticks).value_or(walk_to ? Script::max_ticks : 1);
    timeline.add(static_cast<int>(length), read_seat_input(entry), walk_to);
  }
  script.seats.push_back(timeline.finish());
  script.leave_ticks.push_back(static_cast<int>(leave_tick));
}

}  // namespace

void read_players(const config::Field& list, Script& script) {
  for (const config::Field& player : list.items(RoundSetup::max_seats)) {
    player.expect_object({"position", "meter", "inputs", "join_tick", "leave_tick"});
    script.setup.player_starts.push_back(player["position"].point());
    script.setup.player_meters.push_back(player["meter"].number(0, 1).value_or(0));
    read_seat(player, script);
  }
  if (!list) script.seats.push_back(SeatTimeline(script.ticks).finish());
  script.setup.seats = static_cast<int>(script.seats.size());
}

}  // namespace tiptoe::scenario
