#include "server/rounds/packets/round_encoder.hpp"

#include <algorithm>

#include "protocol/codec.hpp"
#include "server/rounds/packets/enumerations.hpp"

namespace tiptoe::rounds {
namespace {

using protocol::Numbers;
using protocol::Point;
using protocol::point_of;
using protocol::quantise;

int flags_of(const PlayerState& player) {
  namespace flag = protocol::player_flag;
  return flag::present | (player.moving ? flag::moving : 0) |
         (player.body.on_ground ? flag::on_ground : 0) | (player.sight.seen() ? flag::seen : 0) |
         (player.working ? flag::working : 0) |
         (player.gait == Gait::sprint ? flag::sprinting : 0) |
         (player.gait == Gait::crouch ? flag::crouching : 0) |
         (player.sheltered ? flag::sheltered : 0) | (player.out ? flag::out : 0);
}

protocol::PlayerNumbers numbers_of(const PlayerState& player) {
  if (!player.present) return {};
  const Point at = point_of(player.body.position);
  return {at.x,
          at.z,
          quantise(player.yaw_deg, 1),
          quantise(player.meter, protocol::units_per_whole),
          at.y,
          flags_of(player),
          player.seen_by + 1,
          player.teleports,
          player.catches};
}

protocol::GuardNumbers numbers_of(const GuardState& guard) {
  const Point at = point_of(guard.position);
  return {at.x,
          at.z,
          quantise(guard.yaw_deg, protocol::gaze_units_per_degree),
          at.y,
          static_cast<int>(guard.pose),
          guard.noise_count};
}

protocol::CameraNumbers numbers_of(const CameraDirective& camera) {
  const Point at = point_of(camera.position);
  const Point facing = point_of(camera.facing);
  return {at.x, at.y, at.z, facing.x, facing.y, facing.z};
}

protocol::ProgressNumbers numbers_of(const RoundState& state) {
  return {quantise(state.objective_progress, protocol::units_per_whole), state.objectives_done,
          static_cast<int>(state.outcome), state.winner + 1};
}

// Brings `known` up to date, and gives the differences.
template <std::size_t Count>
Numbers<Count> catch_up(Numbers<Count>& known, const Numbers<Count>& now) {
  Numbers<Count> changes{};
  for (std::size_t at = 0; at < Count; ++at) changes[at] = now[at] - known[at];
  known = now;
  return changes;
}

template <class Packet>
void append_if_changed(protocol::Bytes& message, const Packet& packet) {
  if (packet.changes != decltype(packet.changes){}) protocol::append(message, packet);
}

void append_event(protocol::Bytes& message, const Event& event) {
  protocol::GameEvent packet{.kind = on_wire(event.type),
                             .player = event.player,
                             .guard = event.guard,
                             .objective = event.objective,
                             .position = point_of(event.position),
                             .cause = std::string(event.cause),
                             .noise_maker = event.noise_maker};
  if (event.type == EventType::caught || event.type == EventType::chase) {
    packet.sight = protocol::Sighting{on_wire(event.sight.rule), event.sight.weight,
                                      event.sight.distance, event.sight.offset_deg};
  }
  protocol::append(message, packet);
}

void append_cue(protocol::Bytes& message, const Cue& cue) {
  if (cue.kind == Cue::Kind::title) {
    protocol::append(message, protocol::ShowTitle{cue.text});
  } else {
    protocol::append(message, protocol::PlaySound{cue.text, point_of(cue.position)});
  }
}

}  // namespace

void RoundEncoder::advance(const RoundState& state) {
  rest();
  actors_.players.resize(state.players.size());
  actors_.cameras.resize(state.players.size());
  camera_changes_.resize(state.players.size());
  actors_.guards.resize(state.guards.size());

  for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
    const PlayerState& player = state.players[seat];
    if (!player.present && actors_.players[seat][protocol::player_field::flags] == 0) continue;
    append_if_changed(moves_,
                      protocol::MovePlayer{static_cast<std::uint8_t>(seat),
                                           catch_up(actors_.players[seat], numbers_of(player))});
    if (player.present) {
      camera_changes_[seat] = catch_up(actors_.cameras[seat], numbers_of(player.camera));
    }
  }
  for (std::uint32_t guard = 0; guard < state.guards.size(); ++guard) {
    append_if_changed(moves_,
                      protocol::MoveGuard{
                          guard, catch_up(actors_.guards[guard], numbers_of(state.guards[guard]))});
  }
  append_if_changed(moves_,
                    protocol::UpdateProgress{catch_up(actors_.progress, numbers_of(state))});
  extras_.advance(moves_, state);

  for (const Event& event : state.events) {
    if (event.type != EventType::script) append_event(happenings_, event);
  }
  for (const Cue& cue : state.cues) {
    if (cue.audience == nobody) {
      append_cue(happenings_, cue);
    } else {
      private_cues_.push_back(cue);
    }
  }
}

void RoundEncoder::rest() {
  std::ranges::fill(camera_changes_, protocol::CameraNumbers{});
  private_cues_.clear();
  moves_.clear();
  happenings_.clear();
}

void RoundEncoder::append_changes(protocol::Bytes& message, int focus) const {
  message += moves_;
  append_camera(message, focus, false);
  message += happenings_;
}

void RoundEncoder::append_whole(protocol::Bytes& message, std::uint32_t round, int seat,
                                int focus) const {
  const auto seats = static_cast<std::uint8_t>(actors_.players.size());
  const auto guards = static_cast<std::uint32_t>(actors_.guards.size());
  protocol::append(message, protocol::Resync{round, seats, guards, seat, focus});
  for (std::uint8_t each = 0; each < seats; ++each) {
    append_if_changed(message, protocol::MovePlayer{each, actors_.players[each]});
  }
  for (std::uint32_t each = 0; each < guards; ++each) {
    append_if_changed(message, protocol::MoveGuard{each, actors_.guards[each]});
  }
  append_if_changed(message, protocol::UpdateProgress{actors_.progress});
  extras_.append_whole(message);
  append_camera(message, focus, true);
  message += happenings_;
}

void RoundEncoder::append_camera(protocol::Bytes& message, int seat, bool whole) const {
  if (seat < 0 || seat >= std::ssize(actors_.cameras)) return;
  append_if_changed(message,
                    protocol::MoveCamera{static_cast<std::uint8_t>(seat),
                                         whole ? actors_.cameras[seat] : camera_changes_[seat]});
}

void RoundEncoder::append_cues(protocol::Bytes& message, int seat) const {
  for (const Cue& cue : private_cues_) {
    if (cue.audience == seat) append_cue(message, cue);
  }
}

void RoundEncoder::list_hot_memory(HotMemory& hot) const {
  hot.add_items(actors_.players);
  hot.add_items(actors_.cameras);
  hot.add_items(actors_.guards);
  hot.add_items(camera_changes_);
  hot.add_items(moves_);
}

}  // namespace tiptoe::rounds
