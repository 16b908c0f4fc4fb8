#pragma once

#include <functional>
#include <span>

#include "minigames/input.hpp"
#include "minigames/pace.hpp"
#include "minigames/round_state.hpp"

namespace tiptoe::azrael_sneak {

struct AcornSettings {
  double range = 0;
  double stare_seconds = 6;

  void declare(SettingBinder& bind);
};

/// Markers whose names begin with this are acorns.
inline constexpr std::string_view acorn_marker = "acorn";

/// Where an acorn lands that is thrown from `feet` at `target`. The client has a port of this, to
/// show the place first.
Vec3 landing_place(const World& world, double range, Vec3 feet, Vec3 target);

/// A round's acorns, which are its things: each is picked up, thrown once, and gone.
class Acorns {
 public:
  Acorns(const AcornSettings& settings, const Map& map, Pace pace, RoundState& state);

  /// Call it after the players have moved. `on_landing` is given each one's noise.
  void tick(const World& world, std::span<const SeatInput> inputs,
            const std::function<void(const Event&)>& on_landing);

 private:
  struct Flight {
    Vec3 from{};
    Vec3 to{};
    int thrower = nobody;
    int ticks = 0;
  };

  void offer_to_players(Thing& acorn);
  void follow_holder(const World& world, Thing& acorn, Flight& flight, const SeatInput& input);
  /// True once it has landed.
  bool fly(Thing& acorn, Flight& flight) const;
  void play_sound(std::string_view sound, Vec3 position);

  const AcornSettings& settings_;
  RoundState& state_;
  int flight_ticks_;
  std::vector<Flight> flights_;  ///< By thing.
};

}  // namespace tiptoe::azrael_sneak
