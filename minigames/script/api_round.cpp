// Time, chance, what players are told, and how a round ends.

#include "minigames/script/call.hpp"

namespace tiptoe::script {
namespace {

constexpr std::size_t max_line_bytes = 120;

int add_timer(Call& call, bool repeats) {
  const int ticks = call.ticks();
  luaL_checktype(call.lua, 3, LUA_TFUNCTION);
  lua_settop(call.lua, 3);
  return call.give(call.add_timer({call.round.clock() + ticks, repeats ? ticks : 0,
                                   Timer::Function{luaL_ref(call.lua, LUA_REGISTRYINDEX)}}));
}

bool has_settled_end(const RoundState& state) {
  return state.outcome == Outcome::lost || std::ranges::any_of(state.standings, &Standing::won);
}

int call_after(Call& call) { return add_timer(call, false); }

int call_every(Call& call) { return add_timer(call, true); }

int call_cancel(Call& call) {
  const std::optional<Timer> timer = call.round.timers.cancel(call.integer(0, INT32_MAX));
  if (const auto* function = timer ? std::get_if<Timer::Function>(&timer->action) : nullptr)
    luaL_unref(call.lua, LUA_REGISTRYINDEX, function->reference);
  return 0;
}

int call_random(Call& call) {
  const Interval range{call.number(-1e15, 1e15), call.number(-1e15, 1e15)};
  return call.give(call.round.random().within(range));
}

int call_title(Call& call) {
  call.charge(steps_per_cue);
  Cue cue{Cue::Kind::title, call.text(max_line_bytes)};
  if (call.has_next()) cue.audience = call.seat();
  call.now().cues.push_back(std::move(cue));
  return 0;
}

int call_sound(Call& call) {
  static constexpr auto names =
      std::to_array<std::string_view>({"pop", "beep", "crack", "alert", "caught", "objective",
                                       "pickup", "checkpoint", "creak", "fell"});
  call.charge(steps_per_cue);
  Cue cue{Cue::Kind::sound, std::string(names[call.choice(names)]), call.round.rules.map().spawn};
  if (call.has_next()) cue.position = call.point();
  call.now().cues.push_back(std::move(cue));
  return 0;
}

int call_noise(Call& call) {
  call.charge(steps_per_cue);
  call.now().events.push_back(
      {.type = EventType::noise, .position = call.point(), .cause = "script"});
  return 0;
}

int call_sidebar(Call& call) {
  constexpr int max_lines = 10;
  luaL_checktype(call.lua, call.take_index(), LUA_TTABLE);
  lua_settop(call.lua, 2);
  std::vector<std::string> lines;
  for (int line = 1; line <= max_lines && lua_geti(call.lua, 2, line) != LUA_TNIL; ++line) {
    if (lua_isstring(call.lua, -1) == 0)
      return luaL_error(call.lua, "line %d of the sidebar is no text", line);
    lines.push_back(call.text(max_line_bytes));
  }
  call.now().sidebar = std::move(lines);
  return 0;
}

int call_emit(Call& call) {
  call.charge(100);
  Event event{.type = EventType::script, .name = call.text(max_line_bytes)};
  if (lua_type(call.lua, 3) == LUA_TNUMBER) {
    event.value = call.number(-1e300, 1e300);
  } else if (lua_isboolean(call.lua, 3)) {
    event.value = call.flag();
  } else if (call.has_next()) {
    event.value = call.text(budget::text_bytes);
  }
  call.now().events.push_back(std::move(event));
  return 0;
}

int call_win(Call& call) {
  const int seat = call.has_next() ? call.player() : nobody;
  if (has_settled_end(call.now())) return 0;
  call.now().winner = seat;
  for (int each = 0; each < std::ssize(call.now().players); ++each)
    call.now().standings[each].won =
        call.now().players[each].present && (seat == nobody || seat == each);
  if (call.now().outcome == Outcome::playing) call.round.end(Outcome::won, seat, "");
  return 0;
}

int call_win_team(Call& call) {
  const int team = call.integer(1, max_team);
  if (has_settled_end(call.now())) return 0;
  for (int seat = 0; seat < std::ssize(call.now().players); ++seat) {
    Standing& standing = call.now().standings[seat];
    standing.won = call.now().players[seat].present && standing.team == team;
  }
  if (call.now().outcome != Outcome::playing) return 0;
  const bool has_players = std::ranges::any_of(call.now().standings, &Standing::won);
  call.round.end(has_players ? Outcome::won : Outcome::lost, nobody, has_players ? "" : "script");
  return 0;
}

int call_lose(Call& call) {
  if (call.now().outcome == Outcome::playing) call.round.end(Outcome::lost, nobody, "script");
  return 0;
}

}  // namespace

std::span<const Method> round_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"after", "seconds: number, action: fun(round: Round)", "integer",
       "Runs it once, that much later, and gives a handle.", method<call_after>},
      {"every", "seconds: number, action: fun(round: Round)", "integer", "Runs it again and again.",
       method<call_every>},
      {"cancel", "handle: integer", "", "Stops a timer, if it is still to run.",
       method<call_cancel>},
      {"random", "min: number, max: number", "number",
       "A fraction between them, from the round's seed. `math.random` draws from the same.",
       method<call_random>},
      {"title", "text: string, player?: integer", "",
       "A few words, shown large to one player or to all.", method<call_title>},
      {"sound",
       "name: "
       "\"pop\"|\"beep\"|\"crack\"|\"alert\"|\"caught\"|\"objective\"|\"pickup\"|\"checkpoint\"|"
       "\"creak\"|\"fell\", x?: number, y?: number, z?: number",
       "", "Heard by all: from that point, or from the spawn.", method<call_sound>},
      {"noise", "x: number, y: number, z: number", "",
       "A noise that names nobody. Players who seek are shown its direction, and no guard hears "
       "it.",
       method<call_noise>},
      {"sidebar", "lines: string[]", "",
       "Shown to all until it is set again. Lines after the tenth are left out.",
       method<call_sidebar>},
      {"emit", "name: string, value?: number|string|boolean", "",
       "An event for the trace, which a scenario can expect. Players are not sent it.",
       method<call_emit>},
      {"win", "player?: integer", "",
       "Ends the round as a win: one player's alone, or with none everybody's. In the tick of a "
       "win by the last objective, it says whose that is.",
       method<call_win>},
      {"win_team", "team: integer", "", "The same for all of a team, in play or out.",
       method<call_win_team>},
      {"lose", "", "", "Ends the round with no winner.", method<call_lose>},
  });
  return all;
}

}  // namespace tiptoe::script
