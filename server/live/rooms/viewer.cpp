#include "server/live/rooms/viewer.hpp"

#include <algorithm>

#include "protocol/codec.hpp"

namespace tiptoe::rooms {
namespace {

constexpr std::size_t chunk_bytes_per_update = 16 << 10;
// Long enough to see the catch.
constexpr int seconds_on_caught = 2;

}  // namespace

void Viewer::append_update(protocol::Bytes& message, const Scene& scene, int seat,
                           InputBuffer& inputs, std::size_t& chunk_budget_bytes) {
  const auto [state, encoder] = scene.round.audience_of(seat);
  const int tick_rate = scene.round.setup().tick_rate;
  const int focus = choose_focus(state, tick_rate, seat);
  const bool whole = known_round_ != scene.rounds_made || known_encoder_ != &encoder ||
                     seat_ != seat || focus_ != focus;
  known_encoder_ = &encoder;
  known_round_ = scene.rounds_made;
  seat_ = seat;
  focus_ = focus;

  append_room(message, scene.room);
  append_map(message, scene, state, chunk_budget_bytes);
  if (whole) {
    encoder.append_whole(message, scene.round_number, seat, focus);
  } else {
    encoder.append_changes(message, focus);
  }
  if (seat != nobody && state.players[seat].present) {
    encoder.append_cues(message, seat);
    append_correction(message, state, tick_rate, whole, inputs);
  }
  const auto tick = static_cast<std::uint32_t>(scene.is_preview ? 0 : state.tick);
  append_end(message, {tick, inputs.last_number()}, tick_rate);
  if (std::exchange(results_revision_, scene.results.revision) != scene.results.revision)
    message += scene.results.packet;
}

// The one message a second shows that the link is alive. In play it falls on the clock's second.
void Viewer::append_end(protocol::Bytes& message, const protocol::EndTick& end, int tick_rate) {
  const protocol::EndTick before = std::exchange(end_, end);
  const bool is_lull =
      message.empty() && end.last_input == before.last_input && dialect_.knows<protocol::Lull>();
  lull_ticks_ = is_lull ? lull_ticks_ + 1 : 0;
  const std::uint32_t clock = end.tick != before.tick ? end.tick : lull_ticks_;
  if (lull_ticks_ > 1 && clock % tick_rate != 0) return;
  if (is_lull) protocol::append(message, protocol::Lull{});
  protocol::append(message, end);
}

void Viewer::append_room(protocol::Bytes& message, const RoomNotice& room) {
  if (std::exchange(room_revision_, room.revision) == room.revision) return;
  message += room.state;
  dialect_.append(message, room.order);
  dialect_.append(message, room.set);
}

int Viewer::choose_focus(const RoundState& state, int tick_rate, int seat) {
  const auto present = [&](int each) {
    return each >= 0 && each < std::ssize(state.players) && state.players[each].present;
  };
  const auto in_play = [&](int each) { return present(each) && !state.players[each].out; };
  ticks_on_caught_ = in_play(focus_) ? 0 : ticks_on_caught_ + 1;
  for (const int choice : {seat, followed_, focus_}) {
    if (in_play(choice)) return choice;
  }
  if (present(focus_) && ticks_on_caught_ <= seconds_on_caught * tick_rate) return focus_;
  for (int each = 0; each < std::ssize(state.players); ++each) {
    if (in_play(each)) return each;
  }
  return present(seat) && !present(focus_) ? seat : focus_;
}

void Viewer::append_map(protocol::Bytes& message, const Scene& scene, const RoundState& state,
                        std::size_t& chunk_budget_bytes) {
  const auto& game = scene.round.game();
  if (game_ != game) {
    if (!game_ || game_->game->map_hash != game->game->map_hash)
      chunks_ = ChunkStream(game->chunks->size());
    const protocol::Bytes opening = game->opening_in(dialect_);
    if (!game_ || game_->opening_in(dialect_) != opening) message += opening;
    game_ = game;
  }
  if (chunks_.finished() || chunk_budget_bytes == 0) return;
  const std::size_t spent = chunks_.append(message, *game, state, focus_,
                                           scene.view_distance_blocks, chunk_bytes_per_update);
  chunk_budget_bytes -= std::min(spent, chunk_budget_bytes);
}

// Once a second as well, because a client that lacked a chunk has predicted wrongly unawares.
void Viewer::append_correction(protocol::Bytes& message, const RoundState& state, int tick_rate,
                               bool whole, InputBuffer& inputs) {
  const PlayerState& player = state.players[seat_];
  const bool teleported = std::exchange(teleports_, player.teleports) != player.teleports;
  const bool due =
      inputs.take_diverged() || !state.block_changes.empty() || state.tick % tick_rate == 0;
  const bool news =
      player.body.position != corrected_position_ || inputs.last_number() != corrected_input_;
  if (!whole && !teleported && !(due && news)) return;
  corrected_position_ = player.body.position;
  corrected_input_ = inputs.last_number();
  protocol::append(message,
                   protocol::CorrectMovement{player.body.position, player.body.vertical_speed,
                                             player.body.on_ground});
}

}  // namespace tiptoe::rooms
