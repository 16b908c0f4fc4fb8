#include "server/live/rooms/requests.hpp"

namespace tiptoe::rooms {
namespace {

constexpr double seconds_between_marks = 0.5;
constexpr double seconds_between_calls = 1;

/// One call for each of a client's packets.
struct RequestHandler {
  Member& member;
  Roster& roster;
  RoundCycle& cycle;
  const ActiveConfig& active;
  bool is_public;
  std::optional<std::string>& new_name;

  /// Strangers, and an event's players, did not choose their host.
  bool keeps_order() const {
    const bool may = &member == roster.host() && !is_public && cycle.event().empty();
    if (!may) member.tell("Only the host of a private room can do that.");
    return may;
  }

  void operator()(const protocol::Hello& /*packet*/) const {
    member.client->session.end(reason::bad_packet, "there was a second hello");
  }

  void operator()(const protocol::PlayerInput& packet) const {
    member.client->inputs.push(packet);
    if (packet.move_x != 0 || packet.move_z != 0 || packet.buttons != 0) member.note_activity();
  }

  void operator()(const protocol::Rest& /*packet*/) const { member.client->inputs.rest(); }

  void operator()(const protocol::Throw& packet) const {
    member.client->inputs.throw_at(protocol::position_of(packet.target));
    member.note_activity();
  }

  void operator()(const protocol::Ping& packet) const {
    member.client->session.post(protocol::Pong{packet.stamp});
  }

  void operator()(const protocol::Rename& packet) const { new_name = packet.name; }

  void operator()(const protocol::MarkSpot& packet) const {
    if (!member.seated() || cycle.round() == nullptr || member.ticks_until_mark > 0) return;
    const BlockBox& bounds = cycle.round()->game()->game->map->world.bounds();
    const BlockBox reach{bounds.min - 1, bounds.max + 1};
    if (!reach.contains(block_containing(protocol::position_of(packet.position)))) return;
    member.ticks_until_mark = active.ticks_in(seconds_between_marks);
    for (Member& each : roster.members()) {
      if (each.client && cycle.round()->are_on_one_side(member.seat, each.seat))
        each.client->session.post(protocol::SpotMarked{member.id, packet.position});
    }
  }

  void operator()(const protocol::Call& packet) const {
    if (!member.seated() || cycle.round() == nullptr || member.ticks_until_call > 0) return;
    member.ticks_until_call = active.ticks_in(seconds_between_calls);
    for (Member& each : roster.members()) {
      if (each.client && cycle.round()->audience_of(each.seat).state.players[member.seat].present)
        each.client->session.post(protocol::Called{member.id, packet.call});
    }
  }

  void operator()(const protocol::Ready& packet) const { roster.set_ready(member, packet.ready); }

  void operator()(const protocol::KeepOrder& packet) const {
    if (!keeps_order()) return;
    roster.lock(packet.locked);
    cycle.wait_for_ready(packet.waits_for_ready);
  }

  void operator()(const protocol::RemoveMember& packet) const {
    if (!keeps_order() || packet.member == member.id) return;
    const std::span<Member> members = roster.members();
    const auto other = std::ranges::find(members, packet.member, &Member::id);
    if (other == members.end()) return;
    // Or a guest could take the room while its host reloads the page.
    if (other->seated() && other->id < member.id)
      return member.tell("The host who is away cannot be removed.");
    other->removed = true;
  }

  void operator()(const protocol::ChooseGame& packet) const {
    if (&member != roster.host()) return member.tell("Only the host can change the game.");
    if (!cycle.event().empty()) return member.tell("An event keeps its game.");
    if (!active.find(packet.game)) return member.tell(reason::no_such_game.message);
    cycle.choose_game(packet.game);
  }

  void operator()(const protocol::Choosing& packet) const { member.choosing = packet.active; }

  void operator()(const protocol::Rematch& /*packet*/) const {
    if (cycle.phase() != protocol::Phase::results) return;
    (*this)(protocol::Spectate{false});
    roster.ask_for_rematch(member);
  }

  void operator()(const protocol::Restart& /*packet*/) const {
    if (!cycle.event().empty()) return member.tell("An event's round is played to its end.");
    const bool alone = std::ranges::count_if(roster.members(), &Member::seated) == 1;
    if (&member != roster.host() || (is_public && !alone)) {
      return member.tell("Only a lone player, or the host of a private room, can start again.");
    }
    cycle.ask_for_restart();
  }

  void operator()(const protocol::Leave& /*packet*/) const {
    member.client->session.end(reason::left);
  }

  void operator()(const protocol::Spectate& packet) const {
    if (packet.watching != member.seated()) return;
    if (packet.watching) {
      if (roster.has_room_to_watch()) return roster.give_up_seat(member);
      return member.tell("There is no room for another spectator.");
    }
    if (member.sits_out) return member.tell("You can take a seat again when this round ends.");
    if (!roster.take_seat(member)) member.tell("Every seat is taken.");
  }

  void operator()(const protocol::Follow& packet) const {
    member.client->viewer.follow(packet.seat);
  }

  void operator()(protocol::UnknownPacket /*packet*/) const {}
};

}  // namespace

void handle_requests(Member& member, Roster& roster, RoundCycle& cycle, const ActiveConfig& active,
                     bool is_public) {
  if (member.ticks_until_mark > 0) --member.ticks_until_mark;
  if (member.ticks_until_call > 0) --member.ticks_until_call;
  Session& session = member.client->session;
  session.begin_tick(active);
  // Checking a name is dear, so of those that come in one tick only the last counts.
  std::optional<std::string> new_name;
  while (const auto packet = session.next_packet()) {
    std::visit(RequestHandler{member, roster, cycle, active, is_public, new_name}, *packet);
  }
  if (new_name && roster.rename(member, *new_name)) cycle.note_new_name(member);
  if (std::exchange(member.name_refused, false))
    member.tell("That name is not allowed here, so you have been given another.");
}

}  // namespace tiptoe::rooms
