#pragma once

#include <map>
#include <optional>

#include "minigames/round_state.hpp"
#include "protocol/packets.hpp"

namespace tiptoe::rooms {

/// The rounds of a game with roles in which each person seeks once, and their running score. A lone
/// person has two rounds: a bot seeks in the second.
class RoundSet {
 public:
  /// Everybody in a seat: people in order of arrival, then bots.
  struct Table {
    std::vector<protocol::MemberInfo> people;
    std::vector<protocol::MemberInfo> bots;
  };

  /// Who seeks next. Nobody once the set is over.
  std::optional<protocol::MemberInfo> next_lead(const Table& table) const;
  void add_round(const Table& table, std::uint32_t lead, const RoundState& ending);
  int rounds_played() const { return static_cast<int>(leads_.size()); }
  /// With those that are still to come.
  int rounds(const Table& table) const;
  std::vector<protocol::SetScore> scores(const Table& table) const;

 private:
  bool awaits_turn(const protocol::MemberInfo& person) const;

  std::vector<std::uint32_t> leads_;
  std::map<std::uint32_t, int> points_;
};

}  // namespace tiptoe::rooms
