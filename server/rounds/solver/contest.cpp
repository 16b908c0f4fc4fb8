#include "server/rounds/solver/contest.hpp"

#include <fmt/format.h>

#include "minigames/pace.hpp"

namespace tiptoe::solver {
namespace {

std::vector<Side> sides_of(const Stage& stage, int players) {
  if (!stage.roles.empty()) return {{stage.roles[crowd_role].name}, {stage.roles[lead_role].name}};
  std::vector<Side> sides(players);
  for (int seat = 0; seat < players; ++seat) sides[seat].name = fmt::format("seat {}", seat);
  return sides;
}

void tally_seats(const RoundState& end, Contest& contest) {
  for (std::size_t seat = 0; seat < end.standings.size(); ++seat) {
    if (end.standings[seat].won) ++contest.sides[seat].wins;
    contest.sides[seat].mean_score += end.standings[seat].score;
  }
}

// One of the crowd who changes sides and wins with the lead has won nothing for the crowd.
void tally_roles(const RoundState& end, int lead_seat, Contest& contest) {
  if (std::ranges::any_of(end.standings, &Standing::won))
    ++contest.sides[end.standings[lead_seat].won ? lead_role : crowd_role].wins;
  for (int seat = 0; seat < std::ssize(end.standings); ++seat) {
    const double score = end.standings[seat].score;
    if (seat == lead_seat) {
      contest.sides[lead_role].mean_score += score;
    } else {
      contest.sides[crowd_role].mean_score += score / (contest.players - 1);
    }
  }
}

}  // namespace

std::unique_ptr<Minigame> play_with_seat_bots(const Rules& rules, const bots::SeatBotMaker& make,
                                              const RoundSetup& setup) {
  std::unique_ptr<Minigame> round = rules.start(setup);
  std::vector<std::unique_ptr<bots::SeatBot>> bots(setup.seats);
  for (int seat = 0; seat < setup.seats; ++seat) bots[seat] = make(seat, setup);

  std::vector inputs(setup.seats, SeatInput::joining());
  round->tick(inputs);
  while (round->state().outcome == Outcome::playing) {
    for (int seat = 0; seat < setup.seats; ++seat)
      inputs[seat] = bots[seat]->act(round->view(round->state().role_of(seat)));
    round->tick(inputs);
  }
  return round;
}

Contest hold_contest(const Rules& rules, const bots::SeatBotMaker& make, int players, int seeds,
                     const std::function<void(double)>& progress) {
  Contest contest{.players = players, .sides = sides_of(rules.stage(), players)};
  while (contest.seeds < seeds && contest.fault.empty()) {
    const int seed = ++contest.seeds;
    const RoundSetup setup{
        .seed = static_cast<std::uint64_t>(seed), .seats = players, .lead_seat = seed % players};
    const auto round = play_with_seat_bots(rules, make, setup);
    const RoundState& end = round->state();
    if (rules.stage().roles.empty()) {
      tally_seats(end, contest);
    } else {
      tally_roles(end, setup.lead_seat, contest);
    }
    if (std::ranges::none_of(end.standings, &Standing::won)) ++contest.without_winner;
    contest.seconds.push_back(Pace{setup.tick_rate}.per_tick(end.tick));
    contest.fault = end.fault;
    if (progress) progress(static_cast<double>(seed) / seeds);
  }
  for (Side& side : contest.sides) side.mean_score /= contest.seeds;
  std::ranges::sort(contest.seconds);
  return contest;
}

Side try_lazy_play(const Rules& rules, const bots::LazyPlay& play, int players, int seeds) {
  Side side = hold_contest(rules, play.make, players, seeds).sides[play.role];
  side.name = play.name;
  return side;
}

std::vector<std::string> sides_over(std::span<const Side> sides, int seeds, double percent) {
  std::vector<std::string> misses;
  for (const Side& side : sides) {
    const double won = 100.0 * side.wins / seeds;
    if (won <= percent) continue;
    misses.push_back(fmt::format("The side \"{}\" wins {:.1f}%, over the threshold of {}%.",
                                 side.name, won, percent));
  }
  return misses;
}

}  // namespace tiptoe::solver
