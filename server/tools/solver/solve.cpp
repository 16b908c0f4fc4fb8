#include "server/tools/solver/solve.hpp"

#include <deque>

#include "minigames/random.hpp"
#include "server/rounds/bots/bot.hpp"

namespace tiptoe::solver {
namespace {

constexpr double latest_join_seconds = 60;

bots::Sighting sighting_of(const Stage& stage, const RoundState& state) {
  const PlayerState& player = state.players[0];
  bots::Sighting sighting{.tick = state.tick, .meter = player.meter};
  for (const GuardState& guard : state.guards) {
    const Vec3 off_centre = guard.position - player.camera.facing;
    const bool in_frame = stage.framing == Framing::subjects ||
                          (player.present && std::abs(off_centre.x) <= stage.area_width / 2 &&
                           std::abs(off_centre.z) <= stage.area_depth / 2);
    sighting.guards.push_back(in_frame ? std::optional(guard) : std::nullopt);
  }
  return sighting;
}

// Plays until the round ends or the bot is caught, and says whether it won.
bool play(const bots::Study& study, bots::Bot& bot, int idle_ticks, scenario::Script& script,
          Tally& tally) {
  const auto round = script.game.rules->start(script.setup);
  const RoundState& state = round->state();
  const auto reaction_ticks = static_cast<std::size_t>(study.pace.ticks_in(reaction_seconds));
  std::deque<bots::Sighting> sightings;
  while (state.outcome == Outcome::playing && state.players[0].catches == 0) {
    sightings.push_back(sighting_of(study.stage, state));
    if (sightings.size() > reaction_ticks + 1) sightings.pop_front();

    std::array<SeatInput, 1> seats{};
    const int tick = state.tick + 1;
    if (state.tick == idle_ticks) {
      seats[0] = SeatInput::joining(bot.act(tick, study.map.spawn, sightings.front()));
    } else if (state.tick > idle_ticks) {
      seats[0] =
          SeatInput::playing(bot.act(tick, state.players[0].body.position, sightings.front()));
    }
    script.add_tick(seats);
    round->tick(seats);
  }
  if (state.outcome == Outcome::won) {
    tally.win_seconds.push_back(study.pace.per_tick(state.tick - idle_ticks));
  } else {
    ++(state.players[0].catches > 0 ? tally.catches : tally.timeouts);
  }
  return state.outcome == Outcome::won;
}

}  // namespace

Report solve(const config::Game& game, int seeds, const std::function<void(double)>& progress) {
  const bots::Study study(game, Pace{});
  const bots::Route shortest =
      find_route(study, bots::Aim::exact, [](bots::Effort effort, const bots::Leg& leg) {
        return bots::Effort{effort.cost + leg.move.ticks};
      });
  Report report{.seeds = seeds,
                .unreachable_objective = shortest.unreachable_objective,
                .map_too_large = study.graph.cut_short()};
  if (report.unreachable_objective) return report;

  const bool patrols = std::ranges::any_of(study.habits, &bots::Habits::walks);
  const bots::BotMaker careful = patrols ? bots::patrol_bots(study) : bots::cover_bots(study);
  const bots::BotMaker careless = bots::careless_bots(study, shortest);
  const double latest_join =
      patrols ? std::min(latest_join_seconds, study.stage.limit_seconds / 4) : 0;

  for (int seed = 1; seed <= seeds; ++seed) {
    const int idle_ticks = study.pace.ticks_in(Random(seed).within({0, latest_join}));
    const scenario::Script empty{.game = game,
                                 .setup = {.seed = static_cast<std::uint64_t>(seed), .seats = 1}};
    scenario::Script script = empty;
    const std::vector<double>& times = report.careful.win_seconds;
    if (play(study, *careful(), idle_ticks, script, report.careful) &&
        times.back() == std::ranges::min(times)) {
      report.best = script;
    }
    script = empty;
    play(study, *careless(), idle_ticks, script, report.careless);
    if (progress) progress(static_cast<double>(seed) / seeds);
  }
  std::ranges::sort(report.careful.win_seconds);
  std::ranges::sort(report.careless.win_seconds);
  return report;
}

}  // namespace tiptoe::solver
