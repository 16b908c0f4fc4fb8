#pragma once

#include "minigames/round_state.hpp"
#include "server/live/rooms/active_config.hpp"

namespace tiptoe::rooms {

/// Which chunks of a map one client has yet to get, and in what order.
class ChunkStream {
 public:
  ChunkStream() = default;
  explicit ChunkStream(std::size_t chunk_count);

  bool finished() const { return unsent_.empty(); }

  /// Adds chunks near the player in `focus`, their camera or a guard, nearest the player first,
  /// until it has added `budget_bytes` or more. Gives how many bytes it added.
  std::size_t append(protocol::Bytes& message, const ServedGame& game, const RoundState& state,
                     int focus, int view_distance_blocks, std::size_t budget_bytes);

 private:
  void plan(const ServedGame& game, const RoundState& state, int focus, int view_distance_blocks);

  std::vector<std::uint16_t> unsent_;  ///< The last `wanted_` go next, from the back.
  std::size_t wanted_ = 0;
  int calls_until_plan_ = 0;
};

}  // namespace tiptoe::rooms
