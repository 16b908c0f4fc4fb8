#pragma once

#include <gmock/gmock.h>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/trace.hpp"
#include "tests/kit/replay_kit.hpp"

namespace tiptoe::test {

/// A game file for a script named "a.lua", on a bare yard. `members` has a comma before each.
inline std::string scripted_game(const std::string& lua, const std::string& members = "",
                                 const std::string& map_members = "") {
  return R"({"type": "script", "script": {"file": "a.lua", "text": )" + config::quote(lua) +
         R"(}, "map": {
    "bounds": {"min": [-16, -4, -16], "max": [15, 12, 15]}, "spawn": [0.5, 0, 0.5],
    "fills": [{"from": [-16, -1, -16], "to": [15, -1, 15], "block": "stone"}])" +
         map_members + "}" + members + "}";
}

inline Result<scenario::Scenario> scripted_scenario(const std::string& game, int ticks,
                                                    const std::string& players = "[{}]") {
  return scenario::parse_scenario(R"({"game": )" + game + R"(, "ticks": )" + std::to_string(ticks) +
                                  R"(, "players": )" + players + "}");
}

struct ScriptRun {
  std::string printed;  ///< With a semicolon after each line.
  std::string trace;
  RoundState last;
};

inline ScriptRun run_of(const scenario::Scenario& played) {
  ScriptRun run;
  run.last = run_scenario(played, [&](const RoundState& state) {
               for (const std::string& line : state.printed) run.printed += line + ";";
               scenario::append_trace_line(run.trace, state);
             }).last;
  return run;
}

/// Plays a script whose `tick` is `body`, which stands on line 2.
inline ScriptRun run_tick(const std::string& body, int ticks = 1) {
  return run_of(replay::sure(scripted_scenario(
      scripted_game("return { tick = function(round)\n" + body + "\nend }"), ticks)));
}

}  // namespace tiptoe::test
