#include "server/rounds/scenario/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tiptoe::scenario {
namespace {

using When = Expectation::When;

std::string ticks_text(const Expectation& expectation) {
  if (expectation.from_tick == expectation.to_tick) {
    return fmt::format("tick {}", expectation.from_tick);
  }
  if (expectation.to_tick == Expectation::no_last_tick) {
    return fmt::format("a tick from {} on", expectation.from_tick);
  }
  return fmt::format("a tick from {} to {}", expectation.from_tick, expectation.to_tick);
}

}  // namespace

Judge::Judge(std::span<const Expectation> expectations)
    : expectations_(expectations), standings_(expectations.size()) {
  for (std::size_t index = 0; index < expectations.size(); ++index) {
    const When when = expectations[index].when;
    if (when != When::at_end) (when == When::first_on_tick ? active_ : waiting_).push_back(index);
  }
  std::ranges::sort(waiting_, std::greater(),
                    [&](std::size_t index) { return expectations[index].from_tick; });
}

void Judge::observe(const RoundState& state) {
  for (; !waiting_.empty() && expectations_[waiting_.back()].from_tick <= state.tick;
       waiting_.pop_back())
    active_.push_back(waiting_.back());
  for (const std::size_t index : active_) {
    Standing& standing = standings_[index];
    if (!standing.settled) {
      standing = standing_after(expectations_[index], state);
    } else if (expectations_[index].condition.holds(state)) {
      standing.failure += fmt::format("; it first happened on tick {}", state.tick);
      standing.overdue = false;
    }
  }
  std::erase_if(active_, [&](std::size_t index) {
    return standings_[index].settled && !standings_[index].overdue;
  });
}

Judge::Standing Judge::standing_after(const Expectation& expectation, const RoundState& state) {
  const Condition& condition = expectation.condition;
  const bool early = state.tick < expectation.from_tick;
  const auto failed = [&](const std::string& why, bool overdue = false) {
    return Standing{true, fmt::format("tick {}: {}", state.tick, why), overdue};
  };
  const bool holds = condition.holds(state);
  const bool last_chance = state.tick >= expectation.to_tick;
  switch (expectation.when) {
    case When::never:
      if (!holds) return {last_chance};
      return failed(condition.findings(state) + ", wanted never that " + condition.text());
    case When::first_on_tick:
    case When::sometime:
      if (holds && early) {
        return failed(fmt::format("{}, wanted first on {}; it first happened on tick {}",
                                  condition.findings(state), ticks_text(expectation), state.tick));
      }
      if (holds || !last_chance) return {holds};
      return failed(condition.mismatch(state) + " on " + ticks_text(expectation),
                    expectation.when == When::first_on_tick);
    default:
      return holds ? Standing{last_chance} : failed(condition.mismatch(state));
  }
}

std::string Judge::failure_at_end(const Expectation& expectation, const RoundState& last) {
  const Condition& condition = expectation.condition;
  if (expectation.when == When::at_end) {
    if (condition.holds(last)) return {};
    return fmt::format("tick {}, the last: {}", last.tick, condition.mismatch(last));
  }
  // One that spans ticks passes when the round ends among them, but never without being tried.
  const bool spans = expectation.when == When::always || expectation.when == When::never;
  if (spans && last.tick >= expectation.from_tick) return {};
  if (last.tick < expectation.from_tick) {
    return fmt::format("the run ended on tick {}, before tick {}, where {}; wanted {}that {}",
                       last.tick, expectation.from_tick, condition.findings(last),
                       expectation.when == When::never ? "never " : "", condition.text());
  }
  return fmt::format("tick {}, the last: {} on {}", last.tick, condition.mismatch(last),
                     ticks_text(expectation));
}

std::vector<std::string> Judge::failures(const RoundState& last) const {
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < expectations_.size(); ++index) {
    const Standing& standing = standings_[index];
    std::string failure =
        standing.settled ? standing.failure : failure_at_end(expectations_[index], last);
    if (standing.overdue)
      failure += fmt::format("; it had not happened by tick {}, the last", last.tick);
    if (!failure.empty()) lines.push_back(expectations_[index].place + ": " + failure);
  }
  return lines;
}

}  // namespace tiptoe::scenario
