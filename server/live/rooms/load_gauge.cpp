#include "server/live/rooms/load_gauge.hpp"

#include <algorithm>
#include <cmath>

namespace tiptoe::rooms {
namespace {

constexpr double load_memory_seconds = 2;
// A shared machine has fast and slow spells. Rooms taken in a fast one would run late in the next.
constexpr double cost_memory_seconds = 60;
// With fewer rooms than this, one slow tick would say too much about the cost of a room.
constexpr double fewest_rooms_to_project = 100;

}  // namespace

void LoadGauge::note_tick(double share, std::size_t rooms, int deserted, int tick_rate) {
  const auto fade = [&](double old, double latest, double memory_seconds) {
    return std::lerp(old, latest, 1 / (memory_seconds * tick_rate));
  };
  deserted_ = deserted;
  load_ = fade(load_, share, load_memory_seconds);
  rooms_ = fade(rooms_, static_cast<double>(rooms) - deserted, load_memory_seconds);
  const double cost = load_ / std::max(rooms_, fewest_rooms_to_project);
  room_cost_ = std::max(cost, fade(room_cost_, cost, cost_memory_seconds));
}

double LoadGauge::load_with(int rooms) const {
  return std::max(load(), (rooms - deserted_) * room_cost_);
}

}  // namespace tiptoe::rooms
