#include "server/live/rooms/room.hpp"

#include <algorithm>

#include "server/base/log.hpp"
#include "server/live/rooms/requests.hpp"

namespace tiptoe::rooms {
namespace {

// How long a server that is stopping waits for a reconnect, or for a result to be saved.
constexpr double drain_patience_seconds = 3;

}  // namespace

Room::Room(ShardContext& context, std::string code, Listing listing, RoomOptions options)
    : context_(context),
      code_(std::move(code)),
      listing_(std::move(listing)),
      roster_(context, listing_.seats),
      cycle_(context, roster_, code_, listing_.game, std::move(options)) {
  context_.services.metrics.rooms.add(1);
}

Room::~Room() {
  monitoring::Metrics& metrics = context_.services.metrics;
  metrics.rooms.add(-1);
  metrics.players.add(-listing_.connected_players);
  metrics.spectators.add(-listing_.spectators);
}

void Room::admit(const JoinRequest& request, std::unique_ptr<Link> link) {
  const protocol::Dialect& dialect = request.dialect;
  if (!dialect.knows(cycle_.game_to_join()->needed_extensions)) {
    return context_.send_off(std::move(link), reason::outdated.packet());
  }
  Member* member = roster_.find_returning(request);
  if (member == nullptr) {
    if (const auto refusal = roster_.door().refusal_of(request.secrets()))
      return context_.send_off(std::move(link), refusal->packet());
    member = add_newcomer(request);
  } else if (!member->secrets.share_token(request.secrets()) &&
             roster_.rename(*member, request.name)) {
    // A new tab may bring a new name, where a reconnecting one repeats its first.
    cycle_.note_new_name(*member);
  }
  if (member == nullptr) return context_.send_off(std::move(link), reason::room_full.packet());

  member->address = request.address;
  roster_.connect(*member, std::move(link), dialect);
  publish_changes();
  protocol::Bytes welcome = protocol::encode(
      protocol::Welcome{dialect.version, member->id, code_, member->secrets.token});
  dialect.append(welcome, protocol::RoomDetails{settings().held_seat_seconds});
  member->client->session.send(welcome, context_.traffic);
  if (member->sits_out) member->tell("You can take a seat again when this round ends.");
}

Member* Room::add_newcomer(const JoinRequest& request) {
  const bool sits_out = cycle_.keeps_out(request.secrets());
  Member* member = roster_.add(request, request.spectate || sits_out);
  if (member != nullptr) member->sits_out = sits_out;
  return member;
}

void Room::read_clients() {
  for (Member& member : roster_.members()) {
    if (member.client) handle_requests(member, roster_, cycle_, active(), listing_.is_public);
  }
  roster_.remove_ended();
}

void Room::step() {
  cycle_.advance();
  publish_changes();
}

void Room::write_clients() {
  if (cycle_.round() != nullptr) send_updates();
  close_if_unused();
}

void Room::send_updates() {
  const Scene scene = cycle_.scene(room_notice_);
  const protocol::Extensions needed = scene.round.game()->needed_extensions;
  protocol::Bytes& message = context_.scratch;
  for (Member& member : roster_.members()) {
    if (!member.client) continue;
    auto& [session, inputs, viewer] = *member.client;
    if (!session.dialect().knows(needed)) {
      session.end(reason::outdated);
      continue;
    }
    if (!member.has_body) inputs.discard();
    if (!session.can_send(active())) {
      viewer.miss_update();
      continue;
    }
    message.clear();
    viewer.append_update(message, scene, member.seat, inputs, context_.chunk_budget_bytes);
    session.append_posted(message);
    if (!message.empty()) session.send(message, context_.traffic);
  }
}

// A private room outlasts its players, because its invite may still be on the way to somebody.
bool Room::has_expired() const {
  const auto is_past = [&](int ticks, double seconds) {
    return ticks > active().ticks_in(seconds);
  };
  if (cycle_.phase() == Phase::results &&
      is_past(cycle_.phase_ticks(), settings().results_seconds)) {
    return true;
  }
  if (has_had_player_ && !listing_.is_public) {
    return is_past(playerless_ticks_, settings().invite_seconds);
  }
  return (has_had_player_ && roster_.members().empty()) ||
         is_past(playerless_ticks_, settings().first_player_seconds);
}

void Room::close_if_unused() {
  playerless_ticks_ = listing_.players > 0 ? 0 : playerless_ticks_ + 1;
  unattended_ticks_ = listing_.connected_players > 0 ? 0 : unattended_ticks_ + 1;
  if (context_.draining) {
    const int patience_ticks = active().ticks_in(drain_patience_seconds);
    const bool running = cycle_.phase() == Phase::playing && unattended_ticks_ < patience_ticks;
    const bool saving = cycle_.phase() == Phase::results && cycle_.round()->is_saving() &&
                        cycle_.phase_ticks() < patience_ticks;
    if (!running && !saving) close(reason::shutting_down);
  } else if (has_expired() && context_.directory.remove_if_unclaimed(code_)) {
    close(reason::idle);
  }
}

bool Room::remove(std::uint32_t member_id, const Reason& why) {
  const bool found = roster_.remove(member_id, why);
  publish_changes();
  return found;
}

void Room::announce(const std::string& text) {
  for (Member& member : roster_.members()) {
    if (member.client) member.client->session.post(protocol::Verbatim{});
  }
  notify(text);
}

void Room::forget_names(const NameTest& is_erased) {
  for (Member& member : roster_.members()) {
    if (is_erased(member.name)) roster_.rename(member, member.plain_name());
  }
  cycle_.forget_names(is_erased);
}

void Room::notify(const std::string& text) {
  for (Member& member : roster_.members()) member.tell(text);
}

void Room::close(const Reason& reason) {
  if (std::exchange(closed_, true)) return;
  context_.directory.remove(code_);
  for (Member& member : roster_.members()) roster_.disconnect(member, reason.packet());
  log::debug("room {} closed: {}", code_, reason.code);
}

protocol::RoomState Room::room_state() const {
  const Member* host = roster_.host();
  protocol::RoomState state{.code = code_,
                            .next_game = cycle_.next_game()->game->name,
                            .is_public = listing_.is_public,
                            .phase = cycle_.phase(),
                            .seconds_left = static_cast<std::uint32_t>(cycle_.seconds_left()),
                            .host = host != nullptr ? host->id : 0};
  for (const Member& member : roster_.members()) state.members.push_back(member.info());
  std::ranges::move(cycle_.bots(), std::back_inserter(state.members));
  return state;
}

void Room::publish_changes() {
  const bool roster_changed = roster_.take_changed();
  if (!cycle_.take_changed() && !roster_changed) return;
  room_notice_ = {protocol::encode(room_state()), cycle_.order(), cycle_.set_scores(),
                  room_notice_.revision + 1};

  const std::span<const Member> members = roster_.members();
  const Listing before = listing_;
  listing_.game = cycle_.game_to_join()->game->name;
  listing_.phase = cycle_.phase();
  listing_.players = static_cast<int>(std::ranges::count_if(members, &Member::seated));
  listing_.connected_players = static_cast<int>(std::ranges::count_if(members, &Member::playing));
  listing_.spectators = static_cast<int>(members.size()) - listing_.players;
  has_had_player_ |= listing_.players > 0;
  context_.directory.update(code_, listing_);
  context_.services.metrics.players.add(listing_.connected_players - before.connected_players);
  context_.services.metrics.spectators.add(listing_.spectators - before.spectators);
}

RoomView Room::view(bool with_state) const {
  const Round* round = cycle_.round();
  RoomView view{room_state(), (round != nullptr ? round->game() : cycle_.next_game())->game};
  view.order = cycle_.order();
  view.event = cycle_.event();
  for (const Member& member : roster_.members())
    view.origins.push_back({member.id, member.secrets.browser, member.address});
  if (round == nullptr) return view;
  if (with_state) {
    view.state = round->state();
    std::ranges::copy(round->changed_blocks(), std::back_inserter(view.changed_blocks));
  }
  const bool played = cycle_.phase() == Phase::playing || cycle_.phase() == Phase::results;
  view.state.tick = played ? round->state().tick : 0;
  return view;
}

void Room::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  roster_.list_hot_memory(hot);
  cycle_.list_hot_memory(hot);
}

}  // namespace tiptoe::rooms
