#include "minigames/audience/audience.hpp"

#include "minigames/censor.hpp"

namespace tiptoe {

Audience::Audience(int role, const World& original, const RoundState& first)
    : role_(role), original_(&original) {
  censor(first, {}, known_);
}

void Audience::follow(const RoundState& whole, const World& world,
                      std::span<const Lookout> lookouts, bool looks_round) {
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
  if (!looks_round && !is_over && whole.block_changes.empty()) return;
  auto kept = untold_.begin();
  for (const auto [at, is_new] : untold_) {
    if (is_over || ((is_new || looks_round) && is_in_sight(Vec3(at) + 0.5))) {
      learn(at, world.block_at(at));
    } else {
      *kept++ = {at, false};
    }
  }
  untold_.erase(kept, untold_.end());
}

void Audience::note_change(BlockPos at) {
  auto place = std::ranges::lower_bound(untold_, at, RoundView::comes_before, &Untold::at);
  if (place == untold_.end() || place->at != at) place = untold_.emplace(place);
  *place = {at, true};
}

void Audience::learn(BlockPos at, BlockId block) {
  if (block == view().block_at(at)) return;
  const BlockChange change{at, block, block == original_->block_at(at)};
  known_.block_changes.push_back(change);
  auto place =
      std::ranges::lower_bound(known_blocks_, at, RoundView::comes_before, &BlockChange::at);
  if (place != known_blocks_.end() && place->at == at) place = known_blocks_.erase(place);
  if (!change.restores) known_blocks_.insert(place, change);
}

}  // namespace tiptoe
