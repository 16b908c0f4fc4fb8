#include "tests/kit/playtest.hpp"

#include <algorithm>
#include <stdexcept>

namespace tiptoe::test {

World flat_world(int half_width, int height) {
  const int last = half_width - 1;
  World world({}, {{-half_width, -1, -half_width}, {last, height, last}});
  fill(world, {-half_width, -1, -half_width}, {last, -1, last}, "stone");
  return world;
}

void fill(World& world, BlockPos from, BlockPos to, std::string_view block) {
  world.fill({from, to}, world.blocks().find(block).value());
}

Playtest::Playtest(std::string_view type, int half_width)
    : map{.world = flat_world(half_width),
          .spawn = {0.5, 0, 8.5 - half_width},
          .objectives = {{{half_width - 1.5, 0, half_width - 1.5}}},
          .guards = {{.position = {0.5, 0, 0.5}}}},
      type_(*find_game_type(type)),
      settings_(type_.default_settings()) {}

void Playtest::set(std::string_view key, SettingValue value) {
  Setting* setting = find_setting(settings_, key);
  if (setting == nullptr || setting->value.index() != value.index()) {
    throw std::invalid_argument("no setting of that type: " + std::string(key));
  }
  setting->value = std::move(value);
}

void Playtest::hold_guard(Vec3 position, double yaw_deg, const std::string& state) {
  setup.guards.push_back({position, yaw_deg, state, true});
  if (setup.guards.size() > map.guards.size()) map.guards.push_back({.position = position});
}

int Playtest::add_player(Vec3 position) {
  setup.player_starts.emplace_back(position);
  seats_.push_back(SeatInput::joining());
  return setup.seats++;
}

const Rules& Playtest::rules() {
  if (!rules_) rules_ = type_.make_rules(settings_, std::make_shared<Map>(map));
  return *rules_;
}

const RoundState& Playtest::state() {
  if (!round_) round_ = rules().start(setup);
  return round_->state();
}

void Playtest::run(int ticks) {
  for (int tick = 0; tick < ticks && state().outcome == Outcome::playing; ++tick) {
    round_->tick(seats_);
    for (const Event& event : state().events) ++event_counts_[static_cast<std::size_t>(event.type)];
    for (SeatInput& seat : seats_) {
      if (seat.presence == Presence::joining) seat.presence = Presence::present;
    }
  }
}

int Playtest::run_until(const std::function<bool()>& holds, int max_ticks) {
  for (int tick = 0; tick < max_ticks && state().outcome == Outcome::playing; ++tick) {
    run(1);
    if (holds()) return state().tick;
  }
  return 0;
}

int Playtest::run_until(EventType type, int max_ticks) {
  return run_until([&] { return event(type) != nullptr; }, max_ticks);
}

int Playtest::run_until_guard_is(std::string_view state, int max_ticks) {
  return run_until([&] { return guard().state == state; }, max_ticks);
}

const Event* Playtest::event(EventType type) {
  const auto found = std::ranges::find(state().events, type, &Event::type);
  return found == state().events.end() ? nullptr : &*found;
}

}  // namespace tiptoe::test
