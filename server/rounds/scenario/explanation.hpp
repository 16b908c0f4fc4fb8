#pragma once

#include <optional>
#include <string>

#include "common/result.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// How one guard saw one player, or failed to.
struct Look {
  int guard = 0;
  SightVerdict verdict{};  ///< With its distance and offset filled in whatever the rule.
  std::string blocker{};   ///< The name of the block in the way. Empty for an unloaded chunk.
};

struct PlayerExplanation {
  int seat = 0;
  PlayerState state{};
  Vec3 position{};  ///< Where they were judged, which for a catch is before the teleport.
  bool crouching = false;
  std::optional<Event> caught{};  ///< On this very tick.
  std::vector<Look> looks{};      ///< By guard. Empty for a player who was already out.

  bool seen() const;
};

/// Why each player was or was not seen on one tick.
struct Explanation {
  int tick = 0;
  int tick_rate = 0;
  SightSettings sight{};
  std::vector<GuardState> guards{};
  std::vector<PlayerExplanation> players{};
};

/// Plays a script up to `tick`. With none, it stops at the first catch, or else at the end. With no
/// `seat`, it explains every player who is present.
Result<Explanation> explain(const Script& script, std::optional<int> tick, std::optional<int> seat);

/// The sentence that says why one guard did or did not see them.
std::string reason_for(const Look& look, const SightSettings& sight);

/// `names` are the players', by seat, and may be fewer.
std::string explanation_text(const Explanation& explanation, std::span<const std::string> names);
std::string explanation_json(const Explanation& explanation, std::span<const std::string> names);

}  // namespace tiptoe::scenario
