#include "server/rounds/scenario/condition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <glm/vector_relational.hpp>

#include "server/rounds/scenario/trace.hpp"

namespace tiptoe::scenario {
namespace {

std::string claim_finding(const Claim& claim, const RoundState& state) {
  std::string text = claim.probe.path + " is ";
  append_value(text, claim.probe.read(state));
  return text;
}

std::string events_finding(const RoundState& state) {
  std::string text = "events is ";
  append_events(text, state.events);
  return text;
}

}  // namespace

bool Wanted::accepts(const FieldValue& value) const {
  if (const auto* found = std::get_if<bool>(&value)) return flag == *found;
  if (const auto* found = std::get_if<std::string_view>(&value)) return word == *found;
  if (const auto* found = std::get_if<Vec3>(&value)) {
    return glm::all(glm::lessThanEqual(min, *found)) && glm::all(glm::lessThanEqual(*found, max));
  }
  const auto within = [&](double number) { return min.x <= number && number <= max.x; };
  const double found = std::get<double>(value);
  return within(found) || (wraps && (within(found - 360) || within(found + 360)));
}

bool EventClaim::holds(const RoundState& state) const {
  return std::ranges::any_of(state.events, [&](const Event& event) {
    return std::ranges::all_of(parts, [&](const Part& part) {
      return part.wanted.accepts(event_fields()[part.field].read(event));
    });
  });
}

std::string EventClaim::text() const {
  std::vector<std::string> pieces;
  pieces.reserve(parts.size());
  for (const Part& part : parts) {
    pieces.push_back(fmt::format("{} {}", event_fields()[part.field].name, part.wanted.text));
  }
  return fmt::format("an event with {}", fmt::join(pieces, ", "));
}

bool Condition::holds(const RoundState& state) const {
  const auto claim_holds = [&](const Claim& claim) { return claim.holds(state); };
  return std::ranges::all_of(claims, claim_holds) && (!event || event->holds(state));
}

std::string Condition::text() const {
  std::vector<std::string> pieces;
  pieces.reserve(claims.size() + 1);
  for (const Claim& claim : claims) pieces.push_back(claim.probe.path + " is " + claim.wanted.text);
  if (event) pieces.push_back("there is " + event->text());
  return fmt::format("{}", fmt::join(pieces, " and "));
}

std::string Condition::mismatch(const RoundState& state) const {
  std::vector<std::string> pieces;
  for (const Claim& claim : claims) {
    if (claim.holds(state)) continue;
    pieces.push_back(claim_finding(claim, state) + ", wanted " + claim.wanted.text);
  }
  if (event && !event->holds(state)) {
    pieces.push_back(events_finding(state) + ", wanted " + event->text());
  }
  return fmt::format("{}", fmt::join(pieces, "; "));
}

std::string Condition::findings(const RoundState& state) const {
  std::vector<std::string> pieces;
  pieces.reserve(claims.size() + 1);
  for (const Claim& claim : claims) pieces.push_back(claim_finding(claim, state));
  if (event) pieces.push_back(events_finding(state));
  return fmt::format("{}", fmt::join(pieces, " and "));
}

}  // namespace tiptoe::scenario
