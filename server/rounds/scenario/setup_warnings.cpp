#include "server/rounds/scenario/setup_warnings.hpp"

#include <fmt/format.h>

#include "config/json/wording.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe::scenario {
namespace {

void warn_of_players(const config::Field& root, const Script& script) {
  const Map& map = *script.game.map;
  const auto& starts = script.setup.player_starts;
  for (std::size_t seat = 0; seat < script.seats.size(); ++seat) {
    const std::optional<Vec3> start = seat < starts.size() ? starts[seat] : std::nullopt;
    const auto problem = start_problem(map.world, script.game.rules->stage().player,
                                       start ? fmt::format("player {}", seat) : "the spawn",
                                       start.value_or(map.spawn));
    if (problem) root.nearest(fmt::format("players[{}].position", seat)).warn(*problem);
  }
}

void warn_of_guards(const config::Field& root, const Script& script) {
  const Rules& rules = *script.game.rules;
  const std::unique_ptr<Minigame> round = rules.start(script.setup);
  for (std::size_t index = 0; index < round->state().guards.size(); ++index) {
    const GuardState& guard = round->state().guards[index];
    const GuardOverride change = override_of(script.setup, index);
    const config::Field entry = root.nearest(fmt::format("guards[{}]", index));
    if (const auto problem =
            guard_problem(rules.map().world, rules.stage().sight, index, guard.position)) {
      entry.nearest("position").warn(*problem);
    }
    if (change.hold && change.state.empty() && !guard.watching()) {
      entry["hold"].warn(
          fmt::format(R"(with no "state" he is held "{}" and sees nobody; add one of {})",
                      guard.state, config::list_of(script.game.type->guard_states)));
    }
    if (!change.state.empty() && change.state != guard.state) {
      entry["state"].warn(fmt::format(R"(is ignored: this game starts him "{}")", guard.state));
    }
  }
}

}  // namespace

void warn_of_setup(const config::Field& root, const Script& script) {
  warn_of_players(root, script);
  warn_of_guards(root, script);
}

}  // namespace tiptoe::scenario
