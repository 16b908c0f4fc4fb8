#include "minigames/azrael_sneak/acorns.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "minigames/settings/binder.hpp"

namespace tiptoe::azrael_sneak {
namespace {

constexpr double pick_up_blocks = 1.5;
constexpr double flight_seconds = 0.8;
constexpr double lob_height_share = 0.25;  // Of the length of the throw.

}  // namespace

void AcornSettings::declare(SettingBinder& bind) {
  bind.number("acorn.range", range, {0, 1000}, "blocks",
              "How far an acorn can be thrown. At 0 the map's acorns are left out.");
  bind.number("acorn.stare_seconds", stare_seconds, {0, 600}, "seconds",
              "For how long a thrown acorn has the cat's gaze, his turning included.");
}

Vec3 landing_place(const World& world, double range, Vec3 feet, Vec3 target) {
  const double gap = flat_distance(feet, target);
  Vec3 place = gap > range ? feet + (target - feet) * (range / gap) : target;
  place.y = target.y + 1;
  const BlockBox& bounds = world.bounds();
  place = glm::clamp(place, Vec3(bounds.min) + 0.5, Vec3(bounds.max) + 0.5);
  BlockPos at = block_containing(place);
  while (at.y > bounds.min.y && world.solid_height(at) == 0) --at.y;
  return {place.x, at.y + world.solid_height(at), place.z};
}

Acorns::Acorns(const AcornSettings& settings, const Map& map, Pace pace, RoundState& state)
    : settings_(settings), state_(state), flight_ticks_(pace.at_least_one_tick(flight_seconds)) {
  for (const auto& [name, position] : map.markers) {
    if (settings.range > 0 && name.starts_with(acorn_marker)) {
      state_.things.push_back({.model = "acorn", .position = position});
    }
  }
  flights_.resize(state_.things.size());
}

void Acorns::tick(const World& world, std::span<const SeatInput> inputs,
                  const std::function<void(const Event&)>& on_landing) {
  for (std::size_t index = 0; index < flights_.size(); ++index) {
    Thing& acorn = state_.things[index];
    Flight& flight = flights_[index];
    if (acorn.state == ThingState::resting) {
      offer_to_players(acorn);
    } else if (acorn.state == ThingState::carried) {
      follow_holder(world, acorn, flight, inputs[acorn.holder]);
    } else if (acorn.state == ThingState::flying && fly(acorn, flight)) {
      play_sound("acorn", flight.to);
      state_.events.push_back({.type = EventType::noise,
                               .player = flight.thrower,
                               .position = flight.to,
                               .cause = "acorn"});
      on_landing(state_.events.back());
    }
  }
}

void Acorns::offer_to_players(Thing& acorn) {
  for (int seat = 0; seat < std::ssize(state_.players); ++seat) {
    const PlayerState& player = state_.players[seat];
    if (!player.present ||
        distance_between(player.body.position, acorn.position) > pick_up_blocks ||
        std::ranges::count(std::span(state_.things).first(flights_.size()), seat, &Thing::holder) >
            0) {
      continue;
    }
    acorn.state = ThingState::carried;
    acorn.holder = seat;
    return play_sound("pickup", acorn.position);
  }
}

// One whose holder leaves is back where it was found.
void Acorns::follow_holder(const World& world, Thing& acorn, Flight& flight,
                           const SeatInput& input) {
  if (input.presence != Presence::present) {
    acorn.state = ThingState::resting;
    acorn.holder = nobody;
  } else if (input.throw_at && !state_.is_caged(acorn.holder)) {
    const Vec3 feet = state_.players[acorn.holder].body.position;
    flight = {raised(feet, 1), landing_place(world, settings_.range, feet, *input.throw_at),
              acorn.holder};
    acorn = {acorn.model, flight.from, ThingState::flying};
    play_sound("throw", feet);
  }
}

bool Acorns::fly(Thing& acorn, Flight& flight) const {
  const double share = static_cast<double>(++flight.ticks) / flight_ticks_;
  const double peak = lob_height_share * flat_distance(flight.from, flight.to);
  acorn.position = raised(glm::mix(flight.from, flight.to, share), 4 * peak * share * (1 - share));
  if (flight.ticks == flight_ticks_) acorn.state = ThingState::gone;
  return acorn.state == ThingState::gone;
}

void Acorns::play_sound(std::string_view sound, Vec3 position) {
  state_.cues.push_back({Cue::Kind::sound, std::string(sound), position});
}

}  // namespace tiptoe::azrael_sneak
