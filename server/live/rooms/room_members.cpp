#include <algorithm>

#include "protocol/packets.hpp"
#include "server/live/rooms/names.hpp"
#include "server/live/rooms/room.hpp"

namespace tiptoe::rooms {
namespace {

// Whether the client may well come back, so that its seat is held.
bool is_mishap(const protocol::Disconnect& why) {
  return why.reason == reason::lost.code || why.reason == reason::timeout.code ||
         why.reason == reason::too_slow.code;
}

}  // namespace

void Room::admit(const JoinRequest& request, std::unique_ptr<Link> link) {
  const auto game = phase_ == Phase::playing ? round_->game() : next_game();
  if (!request.dialect.knows(game->needed_extensions)) {
    return context_.send_off(std::move(link), reason::outdated.packet());
  }
  const auto owner = std::ranges::find_if(
      members_, [&](const Member& member) { return same_secret(member.token, request.token); });
  Member* member = owner != members_.end() ? &*owner : newcomer(request);
  if (member == nullptr) return context_.send_off(std::move(link), reason::room_full.packet());

  disconnect(*member, reason::replaced.packet());
  member->client = std::make_unique<Client>(std::move(link), request.dialect, active());
  member->absent_ticks = 0;
  publish();
  protocol::Bytes welcome = protocol::encode(
      protocol::Welcome{request.dialect.version, member->id, code_, member->token});
  request.dialect.append(welcome, protocol::RoomDetails{settings().held_seat_seconds});
  member->client->session.send(welcome, context_.traffic);
}

Member* Room::newcomer(const JoinRequest& request) {
  Member member{.id = last_member_id_ + 1, .name = clean_text(request.name, max_name_characters)};
  const bool fits = request.spectate ? has_room_to_watch() : take_seat(member);
  if (!fits) return nullptr;
  last_member_id_ = member.id;
  member.token = make_token(context_.services.random);
  if (member.name.empty()) member.name = "Player " + std::to_string(member.id);
  return &members_.emplace_back(std::move(member));
}

bool Room::take_seat(Member& member) {
  for (int seat = 0; seat < listing_.seats; ++seat) {
    if (std::ranges::count(members_, seat, &Member::seat) > 0) continue;
    // With nobody else to ask, there is no reason to sit through others' results.
    member.wants_rematch =
        phase_ == Phase::results && std::ranges::none_of(members_, &Member::seated);
    member.seat = seat;
    changed_ = needs_posing_ = true;
    return true;
  }
  return false;
}

void Room::give_up_seat(Member& member) {
  member.sits_out = member.has_body;
  member.seat = nobody;
  member.has_body = member.idle = member.wants_rematch = false;
  changed_ = needs_posing_ = true;
}

void Room::bench_idle_players() {
  for (Member& member : members_) {
    if (!member.idle) continue;
    if (!has_room_to_watch()) disconnect(member, reason::away.packet());
    give_up_seat(member);
    if (!member.client) continue;
    member.client->session.post(
        protocol::Announcement{"You were away for a whole round, so you are now watching."});
  }
}

bool Room::has_room_to_watch() const {
  return std::ranges::count(members_, nobody, &Member::seat) < settings().max_spectators;
}

void Room::disconnect(Member& member, const protocol::Disconnect& why) {
  if (!member.client) return;
  context_.send_off(member.client->session.release_link(), why);
  member.client.reset();
  changed_ = true;
}

void Room::remove_ended() {
  for (Member& member : members_) {
    if (member.client) {
      if (!member.client->session.ending()) continue;
      const protocol::Disconnect why = *member.client->session.ending();
      disconnect(member, why);
      member.gone = !is_mishap(why) || !member.seated();
    } else {
      member.gone = !member.seated() ||
                    ++member.absent_ticks >= active().ticks_in(settings().held_seat_seconds);
    }
  }
  if (std::erase_if(members_, std::mem_fn(&Member::gone)) > 0) changed_ = needs_posing_ = true;
}

bool Room::kick(std::uint32_t member_id) {
  const auto member = std::ranges::find(members_, member_id, &Member::id);
  if (member == members_.end()) return false;
  disconnect(*member, reason::kicked.packet());
  members_.erase(member);
  needs_posing_ = true;
  publish();
  return true;
}

void Room::announce(const std::string& text) {
  for (Member& member : members_) {
    if (member.client) member.client->session.post(protocol::Announcement{text});
  }
}

// The player who has been here longest, so a host who reloads the page is the host again.
std::uint32_t Room::host() const {
  const auto host = std::ranges::find_if(members_, &Member::playing);
  return host == members_.end() ? 0 : host->id;
}

protocol::RoomState Room::room_state() const {
  const int rate = active().settings.tick_rate;
  const auto seconds_left =
      static_cast<std::uint32_t>((timer_ticks_.value_or(0) + rate - 1) / rate);
  protocol::RoomState state{
      code_, next_game()->game->name, listing_.is_public, phase_, seconds_left, host()};
  for (const Member& member : members_) {
    state.members.push_back(
        {member.id, member.name, member.seat, member.client != nullptr, member.wants_rematch});
  }
  return state;
}

void Room::publish() {
  changed_ = false;
  room_notice_ = {protocol::encode(room_state()), room_notice_.revision + 1};

  const Listing before = listing_;
  listing_.game = (phase_ == Phase::playing ? round_->game() : next_game())->game->name;
  listing_.phase = phase_;
  listing_.players = static_cast<int>(std::ranges::count_if(members_, &Member::seated));
  listing_.connected_players = static_cast<int>(std::ranges::count_if(members_, &Member::playing));
  listing_.spectators = static_cast<int>(members_.size()) - listing_.players;
  context_.directory.update(code_, listing_);
  context_.services.metrics.players.add(listing_.connected_players - before.connected_players);
  context_.services.metrics.spectators.add(listing_.spectators - before.spectators);
}

}  // namespace tiptoe::rooms
