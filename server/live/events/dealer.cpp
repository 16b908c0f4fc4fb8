#include "server/live/events/dealer.hpp"

#include <algorithm>

#include "server/live/storage/unix_time.hpp"

namespace tiptoe::events {
namespace {

// Long enough for a phone to load the game over a school's network.
constexpr std::int64_t promise_ms = 45'000;
constexpr std::size_t max_regulars = 256;

Presence presence_of(const rooms::RoomView& view) {
  Presence presence{.is_playing = view.room.phase == protocol::Phase::playing};
  for (const protocol::MemberInfo& member : view.room.members) {
    const bool is_person = std::ranges::count(view.origins, member.id, &rooms::Origin::member) > 0;
    if (is_person && member.seat != nobody) presence.names.push_back(member.name);
  }
  if (presence.is_playing) {
    presence.objectives_done = view.state.objectives_done;
    presence.objectives = static_cast<int>(view.game->map->objectives.size());
  }
  return presence;
}

std::multiset<std::string> seated_browsers(const rooms::RoomView& view) {
  std::multiset<std::string> browsers;
  for (const rooms::Origin& origin : view.origins) {
    const auto member =
        std::ranges::find(view.room.members, origin.member, &protocol::MemberInfo::id);
    if (member->seat != nobody) browsers.insert(origin.browser);
  }
  return browsers;
}

}  // namespace

rooms::Lobby::Answer<std::string> Dealer::deal(const Event& event, const std::string& browser) {
  if (event.phase == Phase::over) return tl::unexpected(event_over);
  const std::int64_t now = storage::now_unix_ms();
  std::optional<std::string> room = room_for(event, browser);
  if (!room) {
    if (!has_place_for_team(event)) return tl::unexpected(event_full);
    const auto made = lobby_.create_room(
        event.game, false, {.seed = event.seed, .event = event.code, .seats = event.seats});
    if (!made) return made;
    room = *made;
    tables_[*room] = {.event = event.code, .opened_unix_ms = now};
  }
  Table& table = tables_[*room];
  if (!table.seated.contains(browser)) table.promised[browser] = now + promise_ms;
  return *room;
}

std::optional<std::string> Dealer::room_for(const Event& event, const std::string& browser) const {
  std::optional<std::string> best;
  std::pair best_appeal(false, -1);
  for (const auto& [room, table] : tables_) {
    if (table.event != event.code || !lobby_.find_room(room)) continue;
    if (table.seated.contains(browser) || table.promised.contains(browser)) return room;
    const int taken = static_cast<int>(table.seated.size() + table.promised.size());
    const bool is_regular = table.regulars.contains(browser);
    // A team that has gone away keeps its line in the standings, which a stranger must not inherit.
    const bool is_deserted = taken == 0 && !table.regulars.empty();
    const std::pair appeal(is_regular, taken);
    if (taken >= event.seats || (is_deserted && !is_regular) || appeal <= best_appeal) continue;
    best = room;
    best_appeal = appeal;
  }
  return best;
}

bool Dealer::has_place_for_team(const Event& event) const {
  const auto here = std::ranges::count_if(
      tables_, [&](const auto& entry) { return entry.second.event == event.code; });
  const auto others = std::ranges::count_if(
      ledger_.standings(event), [&](const Team& team) { return !tables_.contains(team.room); });
  return std::cmp_less(here + others, max_teams);
}

void Dealer::keep_up() {
  std::map<std::string, Phase> phases;
  std::erase_if(tables_, [&](const auto& entry) {
    const auto& [room, table] = entry;
    if (lobby_.find_room(room)) return false;
    ledger_.write_presence(table.event, room, {}, table.opened_unix_ms);
    return true;
  });
  for (auto& [code, table] : tables_) {
    const auto [known, is_new] = phases.try_emplace(table.event, Phase::over);
    if (const auto event = is_new ? ledger_.find(table.event) : std::nullopt)
      known->second = event->phase;
    lobby_.with_room(code, [this, phase = known->second](rooms::Room* room) {
      if (room == nullptr) return;
      if (phase == Phase::over) return room->close(event_over);
      if (phase == Phase::running) room->start_event();
      rooms::RoomView view = room->view(true);
      post_([this, view = std::move(view)] { take_view(view); });
    });
  }
}

void Dealer::take_view(const rooms::RoomView& view) {
  const auto found = tables_.find(view.room.code);
  if (found == tables_.end()) return;
  Table& table = found->second;
  const std::int64_t now = storage::now_unix_ms();
  table.seated = seated_browsers(view);
  std::erase_if(table.promised, [&](const auto& promise) {
    return promise.second < now || table.seated.contains(promise.first);
  });
  if (table.regulars.size() < max_regulars)
    table.regulars.insert(table.seated.begin(), table.seated.end());

  Presence presence = presence_of(view);
  if (presence == table.presence && now - table.written_unix_ms < Ledger::presence_ms / 3) return;
  ledger_.write_presence(table.event, view.room.code, presence, table.opened_unix_ms);
  table.presence = std::move(presence);
  table.written_unix_ms = now;
}

}  // namespace tiptoe::events
