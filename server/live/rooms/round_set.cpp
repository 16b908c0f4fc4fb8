#include "server/live/rooms/round_set.hpp"

#include <algorithm>

namespace tiptoe::rooms {
namespace {

constexpr int fewest_rounds = 2;
// So that a set ends, however many people come and go.
constexpr int most_rounds = 16;

}  // namespace

bool RoundSet::awaits_turn(const protocol::MemberInfo& person) const {
  return person.connected && std::ranges::count(leads_, person.id) == 0;
}

int RoundSet::rounds(const Table& table) const {
  const auto waiting =
      std::ranges::count_if(table.people, [&](const auto& each) { return awaits_turn(each); });
  const int turns = rounds_played() + static_cast<int>(waiting);
  return std::clamp(turns, table.bots.empty() ? 1 : fewest_rounds, most_rounds);
}

std::optional<protocol::MemberInfo> RoundSet::next_lead(const Table& table) const {
  if (rounds_played() >= rounds(table)) return std::nullopt;
  for (const protocol::MemberInfo& person : table.people) {
    if (awaits_turn(person)) return person;
  }
  return table.bots.empty() ? std::nullopt : std::optional(table.bots.front());
}

void RoundSet::add_round(const Table& table, std::uint32_t lead, const RoundState& ending) {
  leads_.push_back(lead);
  for (const auto& seated : {table.people, table.bots}) {
    for (const protocol::MemberInfo& each : seated)
      points_[each.id] += ending.standings.at(each.seat).score;
  }
}

std::vector<protocol::SetScore> RoundSet::scores(const Table& table) const {
  std::vector<protocol::SetScore> scores;
  for (const auto& seated : {table.people, table.bots}) {
    for (const protocol::MemberInfo& each : seated) {
      const auto found = points_.find(each.id);
      scores.push_back({each.id, found == points_.end() ? 0 : found->second});
    }
  }
  return scores;
}

}  // namespace tiptoe::rooms
