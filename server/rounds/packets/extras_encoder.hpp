#pragma once

#include <span>

#include "minigames/round_state.hpp"
#include "protocol/packets.hpp"

namespace tiptoe::rounds {

/// Encodes the parts of a round's state that few games have and that seldom change. Each but the
/// blocks is sent whole, and only in a game that needs its packet.
class ExtrasEncoder {
 public:
  /// Appends those that differ from the last state's.
  void advance(protocol::Bytes& message, const RoundState& state);
  void append_whole(protocol::Bytes& message) const;
  /// Those that differ from the map's.
  std::span<const protocol::ChangedBlock> changed_blocks() const { return blocks_.changes; }

 private:
  void append_stakes(protocol::Bytes& message) const;
  void append_objectives(protocol::Bytes& message) const;
  void append_things(protocol::Bytes& message) const;
  void append_devices(protocol::Bytes& message) const;
  void append_standings(protocol::Bytes& message) const;
  void advance_blocks(protocol::Bytes& message, const RoundState& state);

  std::optional<Stakes> stakes_;
  std::vector<ObjectiveState> objectives_;
  std::vector<Thing> things_;
  std::vector<DeviceState> devices_;
  std::vector<Standing> standings_;
  std::vector<std::string> sidebar_;
  protocol::BlockChanges blocks_;  // Those that differ from the map's, in order of place.
};

}  // namespace tiptoe::rounds
