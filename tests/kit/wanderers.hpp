#pragma once

#include <vector>

#include "minigames/input.hpp"
#include "minigames/random.hpp"
#include "world/angle.hpp"

namespace tiptoe::test {

/// Players who move as people on touch sticks do: nearly always under way, with a thumb that never
/// holds quite still, and an input that now and then comes late and is caught up.
class Wanderers {
 public:
  Wanderers(std::uint64_t seed, int players, int seats)
      : random_(seed), walkers_(players), inputs_(seats) {}

  const std::vector<SeatInput>& next() {
    for (std::size_t seat = 0; seat < walkers_.size(); ++seat) {
      SeatInput& input = inputs_[seat];
      const bool joins = input.presence == Presence::absent;
      const int usual_steps = random_.below(100) == 0 ? 0 : 1;
      const int steps = !joins && input.step_count == 0 ? 2 : usual_steps;
      input = {joins ? Presence::joining : Presence::present, static_cast<std::uint8_t>(steps)};
      for (int step = 0; step < steps; ++step) input.steps[step] = step_of(walkers_[seat]);
    }
    return inputs_;
  }

 private:
  struct Walker {
    double heading_deg = 0;
    double turn_deg = 0;
    int ticks_left = 0;
    int manner = 0;
  };

  Input step_of(Walker& walker) {
    if (--walker.ticks_left < 0) {
      walker = {random_.within({-180, 180}), random_.within({-1, 1}), 20 + random_.below(80),
                random_.below(10)};
    }
    if (walker.manner == 0) return {.interact = true};
    walker.heading_deg += walker.turn_deg + random_.within({-2, 2});
    const Vec3 way = direction_of(walker.heading_deg);
    return {.move_x = floor_to_int(way.x * 127 + 0.5) / 127.0,
            .move_z = floor_to_int(way.z * 127 + 0.5) / 127.0,
            .jump = random_.below(40) == 0,
            .sprint = walker.manner <= 2,
            .crouch = walker.manner == 3};
  }

  Random random_;
  std::vector<Walker> walkers_;
  std::vector<SeatInput> inputs_;
};

}  // namespace tiptoe::test
