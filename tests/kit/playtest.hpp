#pragma once

#include <functional>
#include <ostream>

#include "minigames/minigame.hpp"

namespace tiptoe::test {

/// A stone floor at y = -1 that spans x and z from -`half_width` to `half_width` - 1.
World flat_world(int half_width = 64, int height = 32);
void fill(World& world, BlockPos from, BlockPos to, std::string_view block);

/// One round of a game, set up in a few lines and advanced by hand. It starts on the first tick.
class Playtest {
 public:
  /// On a flat world, with a guard at [0.5, 0, 0.5] who looks along +z, and one far objective.
  explicit Playtest(std::string_view type, int half_width = 64);

  Map map;
  RoundSetup setup{.seats = 0};

  void set(std::string_view key, SettingValue value);
  void fill(BlockPos from, BlockPos to, std::string_view block) {
    test::fill(map.world, from, to, block);
  }
  void hold_guard(Vec3 position, double yaw_deg, const std::string& state);
  /// Returns the seat.
  int add_player(Vec3 position);
  /// What the seat presses from now on.
  void press(Input input, int seat = 0) { seats_[seat].steps[0] = input; }
  SeatInput& seat(int index) { return seats_[index]; }

  void run(int ticks);
  /// Runs until something holds, and returns that tick, or 0 if it did not within `max_ticks`.
  int run_until(const std::function<bool()>& holds, int max_ticks = 2000);
  int run_until(EventType type, int max_ticks = 2000);
  int run_until_guard_is(std::string_view state, int max_ticks = 2000);

  const Rules& rules();
  const RoundState& state();
  const World& world() const { return round_->world(); }
  const RoundState& view(int role) const { return round_->view(role).state; }
  const PlayerState& player(int seat = 0) { return state().players[seat]; }
  const GuardState& guard(int index = 0) { return state().guards[index]; }
  /// This tick's first event of a type, or null.
  const Event* event(EventType type);
  /// How many events of a type there have been in the whole round.
  int count(EventType type) const { return event_counts_[static_cast<std::size_t>(type)]; }

 private:
  const GameType& type_;
  SettingTable settings_;
  std::vector<SeatInput> seats_;
  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Minigame> round_;
  std::array<int, event_type_names.size()> event_counts_{};
};

}  // namespace tiptoe::test

namespace glm {

template <class Scalar>
std::ostream& operator<<(std::ostream& out, const vec<3, Scalar>& value) {
  return out << '[' << value.x << ", " << value.y << ", " << value.z << ']';
}

}  // namespace glm
