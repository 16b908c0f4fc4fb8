#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/rounds/scenario/probe.hpp"

namespace tiptoe::scenario {

/// What a field should be: a flag, a word, or a number or point between two ends.
struct Wanted {
  std::optional<bool> flag{};
  std::optional<std::string> word{};
  Vec3 min{};  ///< A number uses x alone.
  Vec3 max{};
  bool wraps = false;  ///< A yaw: a whole turn more or less is the same.
  std::string text{};  ///< For messages, such as "at least 0.5".

  bool accepts(const FieldValue& value) const;
};

/// One field and what it should be.
struct Claim {
  Probe probe{};
  Wanted wanted{};

  bool holds(const RoundState& state) const { return wanted.accepts(probe.read(state)); }
};

/// That one of a tick's events has all of these fields.
struct EventClaim {
  struct Part {
    std::size_t field = 0;
    Wanted wanted{};
  };
  std::vector<Part> parts{};

  bool holds(const RoundState& state) const;
  std::string text() const;
};

/// Claims that must all hold on the same tick.
struct Condition {
  std::vector<Claim> claims{};
  std::optional<EventClaim> event{};

  bool holds(const RoundState& state) const;
  /// Such as "players[0].seen is true".
  std::string text() const;
  /// The path, what was found and what was wanted, for each claim that fails.
  std::string mismatch(const RoundState& state) const;
  /// The path and what was found, for every claim.
  std::string findings(const RoundState& state) const;
};

}  // namespace tiptoe::scenario
