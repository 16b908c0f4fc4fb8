#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/explanation.hpp"
#include "server/rounds/scenario/json_text.hpp"

namespace tiptoe::scenario {
namespace {

std::string rounded_text(auto value) {
  std::string text;
  append_rounded(text, value);
  return text;
}

std::string brief(double number) { return rounded_text(std::round(number * 100) / 100); }

std::string brief(Vec3 point) {
  return fmt::format("({}, {}, {})", brief(point.x), brief(point.y), brief(point.z));
}

std::string_view name_in(std::span<const std::string> names, int seat) {
  return seat < std::ssize(names) ? names[seat] : std::string_view();
}

std::string headline_of(const PlayerExplanation& player, std::string_view name) {
  std::string text = fmt::format("Player {}", player.seat);
  if (!name.empty()) text += ", " + config::quote(name) + ",";
  if (player.state.out && !player.caught) return text + " is out, so nobody looks for them.";
  text += fmt::format(" {}at {} is {}.", player.crouching ? "crouching " : "",
                      brief(player.position), player.seen() ? "seen" : "not seen");
  if (!player.caught)
    return text + fmt::format(" The meter is at {:.0f}%.", player.state.meter * 100);
  text += player.caught->cause == "touch"
              ? fmt::format(" Guard {} touches them, and they are caught.", player.caught->guard)
              : " The meter is full, and they are caught.";
  if (player.caught->noise_maker == nobody) return text;
  return text +
         fmt::format(" A noise by player {} had drawn the guard.", player.caught->noise_maker);
}

std::string look_json(const Look& look, const GuardState& guard) {
  const SightVerdict& verdict = look.verdict;
  const std::string block =
      verdict.rule != SightRule::blocked
          ? "null"
          : fmt::format(R"({{"name":{},"position":{}}})",
                        look.blocker.empty() ? "null" : config::quote(look.blocker),
                        rounded_text(Vec3(verdict.blocker)));
  return fmt::format(R"({{"guard":{},"state":"{}","position":{},"yaw_deg":{},"seen":{},)"
                     R"("rule":"{}","weight":{},"distance":{},"offset_deg":{},"block":{}}})",
                     look.guard, guard.state, rounded_text(guard.position),
                     rounded_text(reportable_yaw(guard.yaw_deg)), verdict.seen(),
                     sight_rule_names[static_cast<std::size_t>(verdict.rule)],
                     rounded_text(verdict.weight), rounded_text(verdict.distance),
                     rounded_text(verdict.offset_deg), block);
}

}  // namespace

std::string reason_for(const Look& look, const SightSettings& sight) {
  const SightVerdict& verdict = look.verdict;
  const std::string where = fmt::format("They are {} blocks away and {} degrees off his gaze",
                                        brief(verdict.distance), brief(verdict.offset_deg));
  switch (verdict.rule) {
    case SightRule::not_watching:
      return where + ", but he is not watching.";
    case SightRule::sheltered:
      return where + ", but sheltered for a moment after being caught.";
    case SightRule::close_range:
      return fmt::format("{}. Within {} blocks, neither his gaze nor cover matters.", where,
                         brief(sight.close_range));
    case SightRule::out_of_range:
      if (sight.night.has_fallen() && verdict.distance <= sight.range) {
        return fmt::format("{}, and in the dark, where he sees only {} blocks far.", where,
                           brief(sight.night.dark_range));
      }
      return fmt::format("{}, and he sees only {} blocks far.", where, brief(sight.range));
    case SightRule::outside_cone:
      return fmt::format("{}, and his cone reaches only {} degrees to each side.", where,
                         brief(sight.full_angle_deg / 2));
    case SightRule::blocked:
      return fmt::format("{}, inside his cone, but {} at {} is in the way.", where,
                         look.blocker.empty() ? "an unloaded chunk" : config::quote(look.blocker),
                         brief(Vec3(verdict.blocker)));
    case SightRule::in_view:
      break;
  }
  const bool lit = sight.night.has_fallen() && verdict.distance > sight.night.dark_range;
  return fmt::format("{}, inside his cone, {}with nothing between his eye and their chest{}.",
                     where, lit ? "in a lantern's light, " : "",
                     sight.mode == SightMode::falloff ? ": weight " + brief(verdict.weight) : "");
}

std::string explanation_text(const Explanation& explanation, std::span<const std::string> names) {
  std::string text =
      fmt::format("Tick {}, {} s into the round.\n", explanation.tick,
                  brief(static_cast<double>(explanation.tick) / explanation.tick_rate));
  if (explanation.players.empty()) text += "No player is in the round.\n";
  if (explanation.guards.empty()) text += "The map has no guard.\n";
  for (const PlayerExplanation& player : explanation.players) {
    text += fmt::format("\n{}\n", headline_of(player, name_in(names, player.seat)));
    for (const Look& look : player.looks) {
      const GuardState& guard = explanation.guards[look.guard];
      text += fmt::format("  Guard {} ({}, at {}, yaw {}) {} them: {}.\n    {}\n", look.guard,
                          guard.state, brief(guard.position), brief(guard.yaw_deg),
                          look.verdict.seen() ? "sees" : "does not see",
                          sight_rule_names[static_cast<std::size_t>(look.verdict.rule)],
                          reason_for(look, explanation.sight));
    }
  }
  return text;
}

std::string explanation_json(const Explanation& explanation, std::span<const std::string> names) {
  std::vector<std::string> players;
  players.reserve(explanation.players.size());
  for (const PlayerExplanation& player : explanation.players) {
    std::vector<std::string> looks(player.looks.size());
    std::ranges::transform(player.looks, looks.begin(), [&](const Look& look) {
      return look_json(look, explanation.guards[look.guard]);
    });
    const std::string_view name = name_in(names, player.seat);
    players.push_back(fmt::format(
        R"({{"player":{},"name":{},"position":{},"crouching":{},"seen":{},"meter":{},)"
        R"("caught":{},"out":{},"guards":[{}]}})",
        player.seat, name.empty() ? "null" : config::quote(name), rounded_text(player.position),
        player.crouching, player.seen(), rounded_text(player.state.meter),
        player.caught.has_value(), player.state.out, fmt::join(looks, ",")));
  }
  const SightSettings& sight = explanation.sight;
  return fmt::format(
      R"({{"tick":{},"sight":{{"full_angle_deg":{},"range":{},"close_range":{}}},"players":[{}]}})"
      "\n",
      explanation.tick, rounded_text(sight.full_angle_deg), rounded_text(sight.range),
      rounded_text(sight.close_range), fmt::join(players, ","));
}

}  // namespace tiptoe::scenario
