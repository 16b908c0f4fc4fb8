#include "minigames/script/api.hpp"

#include <fmt/format.h>

#include "minigames/script/call.hpp"

namespace tiptoe::script {
namespace {

constexpr auto round_fields = std::to_array<Entry>({
    {"tick", "integer", "From 1. It is 0 in `start`."},
    {"seconds", "number", "How long the round has run."},
    {"tick_rate", "integer", "Ticks in a second."},
    {"limit_seconds", "number", "The game's `round.limit_seconds`."},
    {"settings", "table<string, any>", "The values of the settings that the script declares."},
});

constexpr auto event_fields = std::to_array<Entry>({
    {"type", R"("noise"|"caught"|"objective"|"chase"|"won"|"lost")", "What happened."},
    {"player", "integer?", "To whom."},
    {"guard", "integer?", "Of a catch or a chase."},
    {"objective", "integer?", "Its index in the map, from 0."},
    {"cause", "string?", "Of a noise, a catch or a loss, as in a trace."},
});

constexpr auto setting_fields = std::to_array<Entry>({
    {"default", "number|string|boolean", "Its value where a game file gives none."},
    {"min", "number?", "The least that a number may be."},
    {"max", "number?", "The most."},
    {"whole", "boolean?", "True allows only whole numbers."},
    {"choices", "string[]?", "The texts that are allowed."},
    {"unit", "string?", "Shown in the admin form."},
    {"help", "string?", "Likewise."},
});

std::string after_comma(std::string_view list) {
  return list.empty() ? "" : fmt::format(", {}", list);
}

std::string in_cell(std::string_view code) {
  std::string text;
  for (const char letter : code) text += letter == '|' ? "\\|" : std::string(1, letter);
  return text.empty() ? "" : "`" + text + "`";
}

std::string table_of_entries(std::string_view title, std::span<const Entry> entries) {
  std::string text =
      fmt::format("\n## {}\n\n| Name | Type | Meaning |\n| --- | --- | --- |\n", title);
  for (const Entry& entry : entries)
    text += fmt::format("| `{}` | {} | {} |\n", entry.name, in_cell(entry.type), entry.help);
  return text;
}

std::string class_of(std::string_view name, std::span<const Entry> entries) {
  std::string text = fmt::format("\n---@class {}\n", name);
  for (const Entry& entry : entries)
    text += fmt::format("---@field {} {} {}\n", entry.name, entry.type, entry.help);
  return text;
}

}  // namespace

std::span<const Entry> hooks() {
  static constexpr auto all = std::to_array<Entry>({
      {"start", "", "Once, before anybody has joined."},
      {"join", "player: integer",
       "A player has taken a seat, at the start or later. Their id is that seat, from 0."},
      {"leave", "player: integer", "A player has gone. Another may get their id."},
      {"enter", "player: integer, region: string",
       "Their feet have come into one of the map's `regions`."},
      {"exit", "player: integer, region: string", "They have left it, or are out."},
      {"interact", "player: integer", "They have pressed interact, and have no `aim_range`."},
      {"point", "player: integer, x: number, y: number, z: number, rival: integer?",
       "One with an `aim_range` has clicked or tapped a spot, or pressed interact for what is just "
       "ahead. `rival` is the player of another role who is there, if any."},
      {"tread", "player: integer, x: integer, y: integer, z: integer",
       "They have stepped or landed on that block. Several may carry them at once."},
      {"tick", "",
       "On each tick, once players have moved and timers have run, and before guards look."},
      {"full_meter", "player: integer",
       "Their meter has filled, and the base game has not caught them for it."},
      {"event", "event: Event", "For each event of the tick."},
      {"time_up", "", "The last chance to win, before the round is lost to time."},
  });
  return all;
}

std::span<const Entry> declarations() {
  static constexpr auto all = std::to_array<Entry>({
      {"base", R"("azrael_sneak"|"vault"|"statues"|nil)",
       "A game type whose rules, guards and settings the script adds to."},
      {"goal", "string?", "What to do, in a few words."},
      {"hints", "string[]?", "Shown in a player's first round."},
      {"meter_label", "string?", "Shows the meter, under this name. Empty hides it."},
      {"ranking", R"("time"|"score"|nil)",
       "What the leaderboard ranks a win by: the shortest time, or the highest score of the "
       "winners together."},
      {"players_needed", "integer?", "Bots take the empty seats up to this many (1)."},
      {"bots", R"("tag"|"crumble"|"hide_and_seek"|nil)",
       "The shipped game whose bots can play this one too."},
      {"roles", "Role[]?",
       "Two to eight. One player begins in the second, each in turn through a set of rounds, and "
       "the rest in the first."},
      {"settings", "table<string, Setting>?",
       "Its own settings, by name. A game file gives them under `rules`."},
      {"uses_paths", "boolean?",
       "True works out the map's paths when the game loads, for `round:path`."},
  });
  return all;
}

std::span<const Entry> role_fields() {
  static constexpr auto all = std::to_array<Entry>({
      {"name", "string", "What the script calls it."},
      {"title", "string?", "What players are told that they are."},
      {"goal", "string?", "In place of the script's."},
      {"hints", "string[]?", "Likewise."},
      {"meter_label", "string?", "Likewise."},
      {"player", "table<string, number>?",
       "In place of the game's `player` settings, such as `{ walk_speed = 5 }`."},
      {"camera", "{ distance: number?, tilt_deg: number? }?",
       "One of its own, which follows the player from that far off (14), looking down that steeply "
       "(60)."},
      {"sees", R"("all"|"screen"|nil)",
       "With `screen`, it is sent other roles' players and changed blocks only once its `camera` "
       "could show them."},
      {"aim_range", "number?", "How far off it may `point`."},
      {"disguises", "string[]?", "The blocks that it may look like."},
      {"settle_seconds", "number?",
       "How long one in disguise keeps still to become that block (1)."},
  });
  return all;
}

std::span<const MethodGroup> method_groups() {
  static const auto all =
      std::to_array<MethodGroup>({{"Players", player_methods()},
                                  {"Roles", role_methods()},
                                  {"Blocks, places and devices", world_methods()},
                                  {"Entities", entity_methods()},
                                  {"Guards and stealth", stealth_methods()},
                                  {"Time, words and the end", round_methods()}});
  return all;
}

std::span<const Method> methods() {
  static const std::vector<Method> all = [] {
    std::vector<Method> list;
    for (const MethodGroup& group : method_groups())
      list.insert(list.end(), group.methods.begin(), group.methods.end());
    return list;
  }();
  return all;
}

std::string api_reference() {
  std::string text = R"(# Lua API

`tiptoe script api` prints this page from the declarations in the code. After changing one, run
`build/tiptoe script api > docs/lua-api.md`. [Scripting](scripting.md) shows how to use them.

## Hooks

A script returns a table. These functions in it are called in this order, and each is optional.

| Hook | When |
| --- | --- |
)";
  for (const Entry& hook : hooks())
    text += fmt::format("| `{}(round{})` | {} |\n", hook.name, after_comma(hook.type), hook.help);
  text += table_of_entries("The table's other keys", declarations());
  text += table_of_entries("A setting", setting_fields);
  text += table_of_entries("A role", role_fields());
  text += table_of_entries("An event", event_fields);
  text += table_of_entries("Fields of `round`", round_fields);
  for (const MethodGroup& group : method_groups()) {
    text += fmt::format("\n## {}\n\n| `round:` | Gives | Meaning |\n| --- | --- | --- |\n",
                        group.title);
    for (const Method& each : group.methods) {
      text += fmt::format("| {} | {} | {} |\n",
                          in_cell(fmt::format("{}({})", each.name, each.parameters)),
                          in_cell(each.returns), each.help);
    }
  }
  return text;
}

std::string api_annotations() {
  std::string text =
      "---@meta\n-- Tiptoe's script API, for editors. `tiptoe script api --annotations` prints "
      "it.\n";
  text += class_of("Setting", setting_fields) + class_of("Role", role_fields()) +
          class_of("Event", event_fields) + class_of("Round", round_fields);
  for (const Method& each : methods()) {
    text += fmt::format("---@field {} (fun(self: Round{}){}{}) {}\n", each.name,
                        after_comma(each.parameters), each.returns.empty() ? "" : ": ",
                        each.returns, each.help);
  }
  text += class_of("Script", declarations());
  for (const Entry& hook : hooks())
    text += fmt::format("---@field {}? fun(round: Round{}) {}\n", hook.name, after_comma(hook.type),
                        hook.help);
  return text;
}

}  // namespace tiptoe::script
