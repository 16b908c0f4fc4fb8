#include "minigames/audience/audience.hpp"

#include <tuple>

#include "minigames/censor.hpp"

namespace tiptoe {

Audience::Audience(int role, const World& original, const RoundState& first)
    : role_(role), original_(&original), known_world_(original) {
  censor(first, {}, known_);
}

void Audience::follow(const RoundState& whole, const World& world,
                      std::span<const Lookout> lookouts) {
  const bool is_over = whole.outcome != Outcome::playing;
  const auto is_in_sight = [&](Vec3 middle) {
    return std::ranges::any_of(
        lookouts, [&](const Lookout& lookout) { return lookout.could_see(world, middle); });
  };

  SeatSet hidden;
  for (int seat = 0; seat < std::ssize(whole.players) && !is_over; ++seat) {
    const PlayerState& player = whole.players[seat];
    if (!player.present || whole.role_of(seat) == role_) continue;
    hidden[seat] = whole.standings[seat].settled || !is_in_sight(raised(player.body.position, 0.5));
  }
  censor(whole, hidden, known_);

  for (const BlockChange& change : whole.block_changes) note_change(change.at);
  known_.block_changes.clear();
  std::erase_if(untold_, [&](BlockPos at) {
    if (!is_over && !is_in_sight(Vec3(at) + 0.5)) return false;
    const BlockId block = world.block_at(at);
    if (block == known_world_.block_at(at)) return true;
    known_world_.set(at, block);
    known_.block_changes.push_back({at, block, block == original_->block_at(at)});
    return true;
  });
}

void Audience::note_change(BlockPos at) {
  const auto order_of = [](BlockPos each) { return std::tuple(each.x, each.y, each.z); };
  const auto place = std::ranges::lower_bound(untold_, order_of(at), {}, order_of);
  if (place == untold_.end() || *place != at) untold_.insert(place, at);
}

}  // namespace tiptoe
