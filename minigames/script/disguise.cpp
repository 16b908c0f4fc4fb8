#include "minigames/script/disguise.hpp"

#include <utility>

namespace tiptoe::script {
namespace {

bool has_room_and_support(const World& world, BlockPos cell) {
  return world.bounds().contains(cell) && world.solid_height(cell) == 0 &&
         world.solid_height(cell - BlockPos{0, 1, 0}) > 0;
}

}  // namespace

void Disguise::follow(const PlayerState& player, Standing& standing, int settle_ticks,
                      Machinery& machinery) {
  const bool has_moved = std::exchange(feet_, player.body.position) != player.body.position;
  const bool is_still = player.present && !player.out && player.body.on_ground && !has_moved;
  still_ticks_ = is_still ? still_ticks_ + 1 : 0;
  const BlockId wanted = still_ticks_ >= settle_ticks ? standing.disguise : air_block;

  if (settled_) {
    // The script, or a door, may have put another block there.
    const bool is_there = machinery.world().block_at(settled_->cell) == settled_->block;
    if (is_there && wanted != settled_->block)
      machinery.set_block(settled_->cell, settled_->covered);
    if (!is_there || wanted != settled_->block) settled_.reset();
  }
  const BlockPos cell = cell_of_disguise(feet_);
  if (!settled_ && wanted != air_block && has_room_and_support(machinery.world(), cell)) {
    settled_ = {cell, wanted, machinery.world().block_at(cell)};
    machinery.set_block(cell, wanted);
  }
  standing.settled = settled_.has_value();
}

}  // namespace tiptoe::script
