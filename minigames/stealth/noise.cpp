#include "minigames/stealth/noise.hpp"

#include "minigames/settings/binder.hpp"

namespace tiptoe {
namespace {

std::optional<BlockPos> block_underfoot(const Body& body) {
  if (!body.on_ground) return std::nullopt;
  return block_under(body.position);
}

}  // namespace

void NoiseSettings::declare(SettingBinder& bind) {
  bind.number("noise.sprint_seconds", sprint_seconds, {0.05, 3600}, "seconds",
              "How much sprinting makes one noise.");
  bind.number("noise.gap_seconds", gap_seconds, {0, 3600}, "seconds",
              "The least time between two noises by one player.");
}

Footsteps::Footsteps(const NoiseSettings& settings, Pace pace)
    : ticks_per_sprint_noise_(pace.at_least_one_tick(settings.sprint_seconds)),
      gap_ticks_(pace.ticks_in(settings.gap_seconds)) {}

void Footsteps::place(const Body& body) { underfoot_ = block_underfoot(body); }

std::optional<std::string_view> Footsteps::step(const World& world, const PlayerState& player) {
  std::optional<std::string_view> cause;
  if (player.moving && player.gait == Gait::sprint &&
      ++sprinted_ticks_ == ticks_per_sprint_noise_) {
    sprinted_ticks_ = 0;
    cause = "sprint";
  }
  const std::optional<BlockPos> underfoot = block_underfoot(player.body);
  if (underfoot && underfoot != underfoot_ && world.type_at(*underfoot).creaks) cause = "creak";
  underfoot_ = underfoot;
  return cause;
}

bool Footsteps::admit_noise(int tick) {
  if (tick < quiet_until_tick_) return false;
  quiet_until_tick_ = tick + gap_ticks_;
  return true;
}

}  // namespace tiptoe
