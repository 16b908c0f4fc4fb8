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

  struct Outset {
    int place = 0;
    int tick = 0;  ///< Of the first leg.
    std::size_t task = 0;
    double meter = 0;
  };

  /// The legs through the tasks, or as far as `ticks` take them. It gives none when its bounded
  /// work finds no way. `impatience` divides the price of a glimpse.
  std::vector<Leg> plan(const Forecast& forecast, Outset outset, int ticks,
                        double impatience) const;

 private:
  struct Visit;
  enum class Danger : std::uint8_t { none, seen, touched };

  Danger danger_at(const Forecast& forecast, const Leg& leg, int tick) const;
  std::optional<Visit> after(const Forecast& forecast, const Visit& visit, const Leg& leg,
                             double glimpse_price) const;

  const Study& study_;
  std::vector<Task> tasks_;
  Nerve nerve_;
  /// By task: the ticks to the end of the round, with no guards about.
  std::deque<FlowField> ticks_to_win_;
};

}  // namespace tiptoe::bots
