#pragma once

#include "common/hot_memory.hpp"
#include "minigames/round_state.hpp"
#include "protocol/packets.hpp"
#include "server/rounds/packets/extras_encoder.hpp"

namespace tiptoe::rounds {

/// Turns a round's states into packets. What all viewers share is encoded once a tick, and a
/// steady tick allocates nothing.
///
/// After each `advance`, a viewer's message is `append_changes` if they were sent the tick before
/// and `append_whole` if not, then their own packets, then an EndTick.
class RoundEncoder {
 public:
  void advance(const RoundState& state);
  /// In place of `advance`, for a tick in which the round stood still.
  void rest();

  /// Each also adds this tick's events and the cues for the whole room. `focus` is the seat whose
  /// camera to add, or `nobody`.
  void append_changes(protocol::Bytes& message, int focus) const;
  void append_whole(protocol::Bytes& message, std::uint32_t round, int seat, int focus) const;

  /// A further seat's camera, for a recording that holds them all.
  void append_camera(protocol::Bytes& message, int seat, bool whole) const;
  /// The cues that are for this seat alone.
  void append_cues(protocol::Bytes& message, int seat) const;

  const protocol::Actors& actors() const { return actors_; }
  const ExtrasEncoder& extras() const { return extras_; }
  void list_hot_memory(HotMemory& hot) const;

 private:
  protocol::Actors actors_;
  std::vector<protocol::CameraNumbers> camera_changes_;
  ExtrasEncoder extras_;
  std::vector<Cue> private_cues_;
  protocol::Bytes moves_;
  protocol::Bytes happenings_;
};

}  // namespace tiptoe::rounds
