#pragma once

#include "minigames/pace.hpp"
#include "minigames/seat_set.hpp"
#include "world/changing_world.hpp"

namespace tiptoe {

/// A map's devices through one round. It keeps that part of the round's state, and the blocks and
/// the light that they change.
class Machinery {
 public:
  Machinery(const Map& map, const Stage& stage, Pace pace, RoundState& state);

  const World& world() const { return world_.now(); }
  const SightSettings& sight() const { return sight_; }

  /// Only the `free` players work devices.
  void tick(SeatSet free, SeatSet interacting);

  void set_block(BlockPos at, BlockId block);
  /// How many differ from the map's.
  int changed_blocks() const { return changed_blocks_; }
  /// Opens a door or puts out a light for good, or lets it come back as soon as it can.
  void hold(int target, bool active);

  /// The last one that they reached.
  std::optional<Vec3> checkpoint_of(int seat) const;
  void forget_checkpoint(int seat);

  /// Offers `notices` each open door, until it has accepted that door once since it opened.
  void offer_open_doors(const auto& notices) {
    for (std::size_t door = 0; door < memories_.size(); ++door) {
      if (map_.devices[door].kind != DeviceKind::door) return;
      bool& noticed = memories_[door].noticed;
      noticed = state_.devices[door].active && (noticed || notices(map_.devices[door]));
    }
  }

 private:
  /// Of a door or a light.
  struct Memory {
    int worked_tick = 0;
    bool for_good = false;
    bool noticed = false;
  };

  SeatSet at(const Device& device, SeatSet seats) const;
  void follow_players(int index, SeatSet free, SeatSet interacting);
  void follow_switch(int index, bool worked);
  void follow_key(int index, SeatSet free);
  void follow_checkpoint(int index, SeatSet near);
  void work(int target, DeviceKind by);
  void keep_time(int target);
  bool is_obstructed(const Device& door) const;
  void set_active(int index, bool active);

  const Map& map_;
  const Stage& stage_;
  Pace pace_;
  RoundState& state_;
  ChangingWorld world_;
  SightSettings sight_;
  std::vector<Memory> memories_;  // By device.
  int changed_blocks_ = 0;
};

}  // namespace tiptoe
