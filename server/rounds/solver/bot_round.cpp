#include "server/rounds/solver/bot_round.hpp"

#include <deque>
#include <utility>

#include "minigames/devices/wiring.hpp"
#include "minigames/stealth/storeys.hpp"

namespace tiptoe::solver {
namespace {

/// Lets a bot play a seat, knowing only what its player would.
class BotSeat {
 public:
  BotSeat(const bots::Study& study, int seat, std::unique_ptr<bots::Bot> bot)
      : study_(study), seat_(seat), bot_(std::move(bot)) {}

  void watch(const RoundState& state) {
    sightings_.push_back(sighting_of(state));
    if (std::ssize(sightings_) > Pace{}.ticks_in(reaction_seconds) + 1) sightings_.pop_front();
  }

  SeatInput act(const RoundState& state) {
    const PlayerState& player = state.players[seat_];
    if (player.out || state.is_caged(seat_)) return SeatInput::playing({});
    const bots::Progress progress{state.objectives_done, state.objectives, state.devices};
    const Vec3 position = player.present ? player.body.position : study_.map.spawn;
    const DoorSet open = open_doors(study_.map, state.devices);
    is_astray_ |= std::exchange(teleports_, player.teleports) != player.teleports;
    is_astray_ |= (std::exchange(open_, open) & ~open) != 0;
    if (const auto place = is_astray_ ? study_.graph.place_at(position) : std::nullopt) {
      const double stride = study_.pace.per_tick(study_.stage.player.walk_speed);
      const Vec3 target = study_.graph.position(*place);
      if (flat_distance(position, target) > stride / 50)
        return SeatInput::playing(steer(position, target, stride));
      bot_->start_over(*place, progress);
      is_astray_ = false;
    }
    const Input input = bot_->act({state.tick + 1, position, progress}, sightings_.front());
    return player.present ? SeatInput::playing(input) : SeatInput::joining(input);
  }

 private:
  bots::Sighting sighting_of(const RoundState& state) const {
    const Stage& stage = study_.stage;
    const PlayerState& player = state.players[seat_];
    bots::Sighting sighting{.tick = state.tick, .meter = player.meter};
    for (const GuardState& guard : state.guards) {
      const Vec3 off_centre = guard.position - player.camera.facing;
      const bool in_frame =
          stage.framing == Framing::subjects ||
          (player.present && std::abs(off_centre.x) <= stage.area_width / 2 &&
           std::abs(off_centre.z) <= stage.area_depth / 2 &&
           !floor_between(study_.map.world, guard.position, player.body.position));
      sighting.guards.push_back(in_frame ? std::optional(guard) : std::nullopt);
    }
    if (state.stakes) sighting.wariness = state.stakes->wariness;
    return sighting;
  }

  const bots::Study& study_;
  int seat_;
  std::unique_ptr<bots::Bot> bot_;
  std::deque<bots::Sighting> sightings_;
  int teleports_ = 0;
  DoorSet open_ = 0;
  bool is_astray_ = false;
};

}  // namespace

BotRound play_round(const config::Game& game, const bots::Study& study, const Team& team,
                    std::uint64_t seed, int idle_ticks) {
  const int seats = static_cast<int>(team.size());
  scenario::Script script{.game = game, .setup = {.seed = seed, .seats = seats}};
  const auto round = game.rules->start(script.setup);
  const RoundState& state = round->state();
  std::deque<BotSeat> bots;
  for (int seat = 0; seat < seats; ++seat) bots.emplace_back(study, seat, team[seat]());

  std::vector<SeatInput> inputs(seats);
  while (state.outcome == Outcome::playing) {
    for (int seat = 0; seat < seats; ++seat) {
      bots[seat].watch(state);
      if (state.tick >= idle_ticks) inputs[seat] = bots[seat].act(state);
    }
    script.add_tick(inputs);
    round->tick(inputs);
  }
  return {.script = std::move(script),
          .won = state.outcome == Outcome::won,
          .caught = std::ranges::any_of(state.players,
                                        [](const PlayerState& each) { return each.catches > 0; }),
          .seconds = Pace{}.per_tick(state.tick - idle_ticks) + state.price_seconds()};
}

}  // namespace tiptoe::solver
