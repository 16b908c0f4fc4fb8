#include "server/rounds/seat_bots/be_the_cat/claims.hpp"

#include <tuple>

#include "minigames/seat_set.hpp"

namespace tiptoe::bots {

std::vector<int> rope_claims(const RoundState& state, std::span<const Objective> ropes) {
  std::vector<std::tuple<double, int, int>> pairs;
  for (int rope = 0; rope < std::ssize(ropes); ++rope) {
    if (state.objectives[rope].status != ObjectiveStatus::open) continue;
    for (int seat = 0; seat < std::ssize(state.players); ++seat) {
      const PlayerState& player = state.players[seat];
      if (player.present && state.role_of(seat) == crowd_role)
        pairs.emplace_back(flat_distance(player.body.position, ropes[rope].position), seat, rope);
    }
  }
  std::ranges::sort(pairs);

  std::vector<int> claims(ropes.size(), nobody);
  SeatSet busy;
  for (const auto& [distance, seat, rope] : pairs) {
    if (busy[seat] || claims[rope] != nobody) continue;
    busy.set(seat);
    claims[rope] = seat;
  }
  return claims;
}

}  // namespace tiptoe::bots
