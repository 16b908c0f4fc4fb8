#include "server/live/rooms/party.hpp"

#include <algorithm>

#include "minigames/minigame.hpp"

namespace tiptoe::rooms {
namespace {

// The largest party that has a leaderboard.
constexpr std::ptrdiff_t max_people = RoundSetup::max_seats;

}  // namespace

Party::Party(int tick_rate) : ticks_to_count_(seconds_to_count_as_player * tick_rate) {}

void Party::leave(int seat) {
  for (Person& person : people_) {
    if (person.seat == seat) person.seat = nobody;
  }
}

void Party::join(int seat, const Identity& identity) {
  leave(seat);
  const auto returning = std::ranges::find_if(people_, [&](const Person& person) {
    return person.seat == nobody && person.identity.secrets.share_any(identity.secrets);
  });
  Person& person = returning != people_.end() ? *returning : people_.emplace_back();
  person.seat = seat;
  person.identity = identity;
  forget_passers_by();
}

// So that no amount of coming and going makes the list grow without end.
void Party::forget_passers_by() {
  if (std::ssize(people_) <= max_people) return;
  people_.erase(std::ranges::min_element(people_, {}, [&](const Person& person) {
    return std::tuple(person.seat != nobody, counts(person), person.out);
  }));
}

bool Party::rename(const Identity& identity) {
  const auto person =
      std::ranges::find(people_, identity.id, [](const Person& each) { return each.identity.id; });
  if (person != people_.end()) person->identity.name = identity.name;
  return person != people_.end();
}

void Party::forget_names(const NameTest& is_erased) {
  for (Person& person : people_) {
    if (is_erased(person.identity.name)) person.identity.name = person.identity.plain_name();
  }
}

void Party::attend(int seat) { ++std::ranges::find(people_, seat, &Person::seat)->connected_ticks; }

void Party::note_tick(const RoundState& state) {
  for (Person& person : people_) {
    if (person.seat == nobody) continue;
    const PlayerState& player = state.players[person.seat];
    if (!player.present) {
      person.seat = nobody;
      continue;
    }
    person.out = player.out;
    person.worked |= player.working;
    for (const Event& event : state.events) {
      if (event.player != person.seat) continue;
      person.worked |= event.type == EventType::objective;
      person.catches += event.type == EventType::caught ? 1 : 0;
    }
  }
}

bool Party::left_while_out(const Secrets& secrets) const {
  return std::ranges::any_of(people_, [&](const Person& person) {
    return person.seat == nobody && person.out && person.identity.secrets.share_any(secrets);
  });
}

bool Party::counts(const Person& person) const {
  return person.worked || person.connected_ticks >= ticks_to_count_;
}

std::vector<protocol::PlayerResult> Party::players() const {
  const bool anybody_counts =
      std::ranges::any_of(people_, [&](const Person& person) { return counts(person); });
  std::vector<protocol::PlayerResult> players;
  for (const Person& person : people_) {
    if (anybody_counts ? !counts(person) : person.seat == nobody) continue;
    players.push_back(
        {person.seat, person.identity.name, static_cast<std::uint32_t>(person.catches)});
  }
  return players;
}

}  // namespace tiptoe::rooms
