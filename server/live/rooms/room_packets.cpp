#include "server/live/rooms/names.hpp"
#include "server/live/rooms/room.hpp"

namespace tiptoe::rooms {
namespace {

constexpr double seconds_between_marks = 0.5;

void tell(Member& member, std::string text) {
  member.client->session.post(protocol::Announcement{std::move(text)});
}

}  // namespace

void Room::receive(Member& member) {
  if (!member.client) return;
  if (member.ticks_until_mark > 0) --member.ticks_until_mark;
  Session& session = member.client->session;
  session.begin_tick(active());
  while (const auto packet = session.next_packet()) {
    std::visit([this, &member](const auto& each) { this->handle(member, each); }, *packet);
  }
}

void Room::handle(Member& member, const protocol::Hello& /*packet*/) {
  member.client->session.end(reason::bad_packet, "there was a second hello");
}

void Room::handle(Member& member, const protocol::PlayerInput& packet) {
  member.client->inputs.push(packet);
  if (packet.move_x != 0 || packet.move_z != 0 || packet.buttons != 0) member.idle = false;
}

void Room::handle(Member& member, const protocol::Ping& packet) {
  member.client->session.post(protocol::Pong{packet.stamp});
}

void Room::handle(Member& member, const protocol::Rename& packet) {
  std::string name = clean_text(packet.name, max_name_characters);
  if (name.empty() || name == member.name) return;
  member.name = std::move(name);
  if (member.has_body) round_->name_seat(member.seat, member.name);
  changed_ = true;
}

void Room::handle(Member& member, const protocol::MarkSpot& packet) {
  if (!member.seated() || !round_ || member.ticks_until_mark > 0) return;
  const BlockBox& bounds = round_->game()->game->map->world.bounds();
  const BlockBox reach{bounds.min - 1, bounds.max + 1};
  if (!reach.contains(block_containing(protocol::position_of(packet.position)))) return;
  member.ticks_until_mark = active().ticks_in(seconds_between_marks);
  for (Member& each : members_) {
    if (each.client) each.client->session.post(protocol::SpotMarked{member.id, packet.position});
  }
}

void Room::handle(Member& member, const protocol::ChooseGame& packet) {
  if (member.id != host()) return tell(member, "Only the host can change the game.");
  if (!active().find(packet.game)) return tell(member, std::string(reason::no_such_game.message));
  next_game_ = packet.game;
  changed_ = needs_posing_ = true;
}

void Room::handle(Member& member, const protocol::Rematch& /*packet*/) {
  if (phase_ != Phase::results) return;
  handle(member, protocol::Spectate{false});
  member.wants_rematch = member.seated();
  member.idle = false;
  changed_ = true;
}

void Room::handle(Member& member, const protocol::Leave& /*packet*/) {
  member.client->session.end(reason::left);
}

void Room::handle(Member& member, const protocol::Spectate& packet) {
  if (packet.watching != member.seated()) return;
  if (packet.watching) {
    if (has_room_to_watch()) return give_up_seat(member);
    return tell(member, "There is no room for another spectator.");
  }
  if (member.sits_out) return tell(member, "You can take a seat again when this round ends.");
  if (!take_seat(member)) tell(member, "Every seat is taken.");
}

void Room::handle(Member& member, const protocol::Follow& packet) {
  member.client->viewer.follow(packet.seat);
}

void Room::handle(Member& member, const protocol::Choosing& packet) {
  if (member.id == host()) choosing_ticks_ = packet.active ? active().ticks_in(30) : 0;
}

}  // namespace tiptoe::rooms
