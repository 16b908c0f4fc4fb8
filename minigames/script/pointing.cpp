#include "minigames/script/pointing.hpp"

#include "minigames/script/disguise.hpp"
#include "world/ray.hpp"

namespace tiptoe::script {
namespace {

// A client shows everybody a moment late.
constexpr double lag_blocks = 1.25;
constexpr double just_ahead_blocks = 2.5;
constexpr int highest_stack = 3;

Vec3 middle_of(const PlayerState& player) { return raised(player.body.position, 0.5); }

bool is_rival(const RoundState& round, int seat, int other) {
  const PlayerState& player = round.players[other];
  return player.present && !player.out && round.role_of(other) != round.role_of(seat);
}

int nearest_unsettled_rival(const RoundState& round, int seat, Vec3 spot, double within) {
  int nearest = nobody;
  for (int other = 0; other < std::ssize(round.players); ++other) {
    if (!is_rival(round, seat, other) || round.standings[other].settled) continue;
    const double gap = distance_between(middle_of(round.players[other]), spot);
    if (gap >= within) continue;
    within = gap;
    nearest = other;
  }
  return nearest;
}

}  // namespace

bool is_within_aim(const PlayerState& player, Vec3 spot, double range) {
  return distance_between(player.body.position, spot) <= range + lag_blocks;
}

Vec3 spot_ahead(const RoundState& round, const World& world, int seat, double range) {
  const Vec3 from = middle_of(round.players[seat]);
  const Vec3 heading = direction_of(round.players[seat].yaw_deg);
  const double reach = std::min(range, just_ahead_blocks);
  const int rival = nearest_unsettled_rival(round, seat, from + heading * (reach / 2), reach);
  if (rival != nobody) return middle_of(round.players[rival]);

  const auto is_solid = [&](BlockPos at) { return world.solid_height(at) > 0; };
  std::optional<BlockPos> block = first_block_along(from, from + heading * reach, is_solid);
  if (!block) return Vec3(block_containing(raised(from + heading, -1))) + 0.5;
  constexpr BlockPos up{0, 1, 0};
  for (int height = 1; height < highest_stack && is_solid(*block + up); ++height) *block += up;
  return Vec3(*block) + 0.5;
}

int rival_at(const RoundState& round, int seat, Vec3 spot) {
  for (int other = 0; other < std::ssize(round.players); ++other) {
    if (is_rival(round, seat, other) && round.standings[other].settled &&
        cell_of_disguise(round.players[other].body.position) == block_containing(spot))
      return other;
  }
  return nearest_unsettled_rival(round, seat, spot, lag_blocks);
}

}  // namespace tiptoe::script
