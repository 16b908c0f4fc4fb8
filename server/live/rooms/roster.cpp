#include "server/live/rooms/roster.hpp"

#include <algorithm>

#include "server/live/rooms/names.hpp"

namespace tiptoe::rooms {
namespace {

// Whether the client may well come back, so that its seat is held.
bool is_mishap(const protocol::Disconnect& why) {
  return why.reason == reason::lost.code || why.reason == reason::timeout.code ||
         why.reason == reason::too_slow.code;
}

}  // namespace

const Member* Roster::host() const {
  const auto host = std::ranges::find_if(members_, &Member::playing);
  return host == members_.end() ? nullptr : &*host;
}

Member* Roster::find_returning(const JoinRequest& request) {
  const Secrets secrets = request.secrets();
  for (Member& member : members_) {
    if (member.secrets.share_token(secrets)) return &member;
  }
  for (Member& member : members_) {
    const bool held = member.seated() && !member.client;
    if (held && !request.spectate && member.secrets.share_browser(secrets)) return &member;
  }
  return nullptr;
}

Member* Roster::add(const JoinRequest& request, bool watching) {
  Member member;
  if (watching ? !has_room_to_watch() : !take_seat(member)) return nullptr;
  member.id = ++last_member_id_;
  member.secrets = {make_token(context_.services.random), request.secrets().browser};
  if (!rename(member, request.name)) rename(member, member.plain_name());
  return &members_.emplace_back(std::move(member));
}

void Roster::connect(Member& member, std::unique_ptr<Link> link, const protocol::Dialect& dialect) {
  disconnect(member, reason::replaced.packet());
  member.client = std::make_unique<Client>(std::move(link), dialect, *context_.active);
  member.absent_ticks = 0;
  changed_ = true;
}

void Roster::disconnect(Member& member, const protocol::Disconnect& why) {
  if (!member.client) return;
  context_.send_off(member.client->session.release_link(), why);
  member.client.reset();
  member.choosing = false;
  changed_ = true;
}

void Roster::remove_ended() {
  for (std::size_t index = members_.size(); index-- > 0;) {
    if (members_[index].removed) remove(members_[index].id, reason::removed);
  }
  for (Member& member : members_) {
    if (member.client) {
      if (!member.client->session.ending()) continue;
      const protocol::Disconnect why = *member.client->session.ending();
      disconnect(member, why);
      member.gone = !is_mishap(why) || !member.seated();
    } else {
      const int held_ticks = context_.active->ticks_in(settings().held_seat_seconds);
      member.gone = !member.seated() || ++member.absent_ticks >= held_ticks;
    }
  }
  if (std::erase_if(members_, std::mem_fn(&Member::gone)) > 0) note_new_seating();
}

bool Roster::remove(std::uint32_t member_id, const Reason& why) {
  const auto member = std::ranges::find(members_, member_id, &Member::id);
  if (member == members_.end()) return false;
  disconnect(*member, why.packet());
  Secrets secrets = std::move(member->secrets);
  members_.erase(member);
  // Two may share one computer, and the one who stays must be able to come back.
  const auto is_shared = [&](const Member& other) { return other.secrets.share_browser(secrets); };
  if (std::ranges::any_of(members_, is_shared)) secrets.browser.clear();
  // A ban is kept at the server's door, where it can be undone.
  if (why.code != reason::banned.code) door_.keep_out(std::move(secrets), why);
  note_new_seating();
  return true;
}

void Roster::lock(bool locked) {
  door_.locked = locked;
  changed_ = true;
}

bool Roster::take_seat(Member& member) {
  for (int seat = 0; seat < seats_; ++seat) {
    if (std::ranges::count(members_, seat, &Member::seat) > 0) continue;
    member.seat = seat;
    note_new_seating();
    return true;
  }
  return false;
}

void Roster::give_up_seat(Member& member) {
  member.sits_out = member.has_body;
  member.seat = nobody;
  member.has_body = member.finished = member.idle = member.wants_rematch = false;
  note_new_seating();
}

void Roster::bench_idle_players() {
  for (Member& member : members_) {
    if (!member.idle) continue;
    if (!has_room_to_watch()) disconnect(member, reason::away.packet());
    give_up_seat(member);
    member.tell("You were away for a whole round, so you are now watching.");
  }
}

void Roster::ask_for_rematch(Member& member) {
  member.wants_rematch = member.seated();
  member.idle = false;
  changed_ = true;
}

void Roster::set_ready(Member& member, bool ready) {
  changed_ |= std::exchange(member.ready, ready) != ready;
}

bool Roster::has_room_to_watch() const {
  return std::ranges::count(members_, nobody, &Member::seat) < settings().max_spectators;
}

std::string Roster::allowed_name(Member& member, std::string_view typed) const {
  const names::Rules& rules = context_.active->name_rules;
  std::string name = clean_text(typed, max_name_characters);
  if (name.empty() || name == member.name || name == member.plain_name() || rules.allows(name))
    return name;
  member.name_refused = true;
  return rules.make_up(context_.services.random());
}

bool Roster::rename(Member& member, std::string_view typed) {
  std::vector<std::string_view> taken;
  for (const Member& other : members_) {
    if (&other != &member) taken.emplace_back(other.name);
  }
  std::string name = distinct_name(allowed_name(member, typed), taken);
  if (name.empty() || name == member.name) return false;
  member.name = std::move(name);
  changed_ = true;
  return true;
}

void Roster::note_new_seating() {
  ++seating_revision_;
  // Nobody would be left to unlock it.
  if (std::ranges::none_of(members_, &Member::seated)) door_.locked = false;
  changed_ = true;
}

void Roster::list_hot_memory(HotMemory& hot) const {
  hot.add_items(members_);
  for (const Member& member : members_) {
    if (!member.client) continue;
    hot.add(*member.client);
    member.client->session.list_hot_memory(hot);
    member.client->inputs.list_hot_memory(hot);
  }
}

}  // namespace tiptoe::rooms
