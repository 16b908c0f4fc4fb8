#pragma once

#include <deque>

#include "server/rounds/bots/flow_field.hpp"
#include "server/rounds/bots/route.hpp"

namespace tiptoe::bots {

/// Where a guard is expected to be on a tick, and how he looks.
using Forecast = std::function<const GuardState&(std::size_t guard, int tick)>;

/// `careful` waits half a minute rather than be glimpsed. `daring` crosses a cone where the meter
/// has room.
enum class Nerve : std::uint8_t { careful, daring };

/// A search through places and time together, for a way that the forecast guards do not see.
class TimedSearch {
 public:
  TimedSearch(const Study& study, std::span<const Task> tasks, Nerve nerve);

  /// The legs from `place`, with the first on `tick`, through the tasks from the one with index
  /// `task`. It gives none when its bounded work finds no way.
  std::vector<Leg> plan(const Forecast& forecast, int place, int tick, std::size_t task) const;

 private:
  struct Visit;
  enum class Danger : std::uint8_t { none, seen, touched };

  Danger danger_at(const Forecast& forecast, const Leg& leg, int tick) const;
  std::optional<Visit> after(const Forecast& forecast, const Visit& visit, const Leg& leg) const;

  const Study& study_;
  std::vector<Task> tasks_;
  double glimpse_price_seconds_;
  double max_meter_;
  /// By task: the ticks to the end of the round, with no guards about.
  std::deque<FlowField> ticks_to_win_;
};

}  // namespace tiptoe::bots
