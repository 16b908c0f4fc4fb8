#pragma once

#include "server/live/rooms/chunk_stream.hpp"
#include "server/live/rooms/input_buffer.hpp"
#include "server/live/rooms/round.hpp"

namespace tiptoe::rooms {

/// A packet that stands for some present state, and that each client needs once.
struct Notice {
  protocol::Bytes packet;
  int revision = 0;
};

/// Likewise, of the room itself. A client is sent as much of it as it knows.
struct RoomNotice {
  protocol::Bytes state;
  protocol::RoomOrder order;
  protocol::SetScores set;
  int revision = 0;
};

/// What a room shows everybody in one tick.
struct Scene {
  const Round& round;
  std::uint32_t round_number;
  int rounds_made;  ///< Changes with `round`, which is made anew for each preview.
  bool is_preview;
  const RoomNotice& room;
  const Notice& results;
  int view_distance_blocks;
};

/// What one client has been told, so that each message holds only what is new to them.
class Viewer {
 public:
  explicit Viewer(const protocol::Dialect& dialect) : dialect_(dialect) {}

  /// One tick's message, which in a lull may be empty. Chunks are paid for from
  /// `chunk_budget_bytes`, which a thread's clients share.
  void append_update(protocol::Bytes& message, const Scene& scene, int seat, InputBuffer& inputs,
                     std::size_t& chunk_budget_bytes);
  /// In place of `append_update`: the next message will hold the whole state.
  void miss_update() { known_round_ = 0; }

  void follow(int seat) { followed_ = seat; }

 private:
  int choose_focus(const RoundState& state, int tick_rate, int seat);
  void append_end(protocol::Bytes& message, const protocol::EndTick& end, int tick_rate);
  void append_room(protocol::Bytes& message, const RoomNotice& room);
  void append_map(protocol::Bytes& message, const Scene& scene, const RoundState& state,
                  std::size_t& chunk_budget_bytes);
  void append_correction(protocol::Bytes& message, const RoundState& state, int tick_rate,
                         bool whole, InputBuffer& inputs);

  protocol::Dialect dialect_;
  std::shared_ptr<const ServedGame> game_;
  ChunkStream chunks_;
  int room_revision_ = 0;
  int results_revision_ = 0;
  int known_round_ = 0;                                  ///< The `rounds_made` of the last update.
  const rounds::RoundEncoder* known_encoder_ = nullptr;  ///< Only ever compared.
  int seat_ = nobody;
  int focus_ = nobody;
  int followed_ = nobody;
  int ticks_on_caught_ = 0;  ///< For which `focus_` has been out.
  int teleports_ = 0;
  Vec3 corrected_position_{};
  std::uint32_t corrected_input_ = 0;
  protocol::EndTick end_;         ///< Of the last tick, sent or not.
  std::uint32_t lull_ticks_ = 0;  ///< In a row.
};

}  // namespace tiptoe::rooms
