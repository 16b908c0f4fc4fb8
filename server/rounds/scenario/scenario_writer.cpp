#include "server/rounds/scenario/scenario_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "config/game/script_reader.hpp"
#include "config/json/wording.hpp"
#include "config/map/canonical.hpp"
#include "config/settings/settings.hpp"
#include "server/rounds/scenario/json_text.hpp"

namespace tiptoe::scenario {
namespace {

using Pieces = std::vector<std::string>;

std::string object_text(const Pieces& members) {
  return members.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(members, ", "));
}

/// A list with each item on a line of its own, `depth` levels in.
std::string list_text(const Pieces& items, std::size_t depth) {
  if (items.empty()) return "[]";
  const std::string margin(2 * depth, ' ');
  return fmt::format("[\n{0}  {1}\n{0}]", margin, fmt::join(items, ",\n  " + margin));
}

std::string nested_text(std::string_view json) {
  std::string text;
  for (const char letter : json.substr(0, json.find_last_not_of('\n') + 1)) {
    text += letter;
    if (letter == '\n') text += "  ";
  }
  return text;
}

void add_presses(Pieces& members, const Input& input) {
  if (input.move_x != 0 || input.move_z != 0) {
    members.push_back(
        fmt::format(R"("move": [{}, {}])", exact_text(input.move_x), exact_text(input.move_z)));
  }
  if (input.jump) members.emplace_back(R"("jump": true)");
  if (input.sprint) members.emplace_back(R"("sprint": true)");
  if (input.crouch) members.emplace_back(R"("crouch": true)");
  if (input.interact) members.emplace_back(R"("interact": true)");
}

std::string stretch_text(int ticks, const SeatInput& input, bool rejoins) {
  Pieces members{fmt::format(R"("ticks": {})", ticks)};
  if (rejoins) members.emplace_back(R"("rejoin": true)");
  if (input.throw_at) members.push_back(R"("throw_at": )" + exact_text(*input.throw_at));
  if (input.presence == Presence::absent) {
    members.emplace_back(R"("absent": true)");
  } else if (input.step_count == 1) {
    add_presses(members, input.steps[0]);
  } else {
    Pieces steps;
    for (int step = 0; step < input.step_count; ++step) {
      Pieces presses;
      add_presses(presses, input.steps[step]);
      steps.push_back(object_text(presses));
    }
    members.push_back(fmt::format(R"("steps": [{}])", fmt::join(steps, ", ")));
  }
  return object_text(members);
}

std::string player_text(const Script& script, std::size_t seat) {
  std::span<const Stretch> stretches;
  if (seat < script.seats.size()) stretches = script.seats[seat];
  const auto is_empty = [](const Stretch& stretch) {
    return stretch.input.presence == Presence::absent;
  };
  int join_tick = 1;
  for (; !stretches.empty() && is_empty(stretches.front()); stretches = stretches.subspan(1)) {
    join_tick += stretches.front().ticks;
  }
  while (!stretches.empty() && is_empty(stretches.back())) {
    stretches = stretches.first(stretches.size() - 1);
  }
  if (stretches.empty()) join_tick = script.ticks + 1;

  Pieces inputs;
  int leave_tick = join_tick;
  bool seated = false;
  for (const Stretch& stretch : stretches) {
    // An input joins on its first tick alone, so several joins in a row are written one by one.
    const bool joins = stretch.input.presence == Presence::joining;
    for (int count = joins ? stretch.ticks : 1; count > 0; --count) {
      inputs.push_back(stretch_text(joins ? 1 : stretch.ticks, stretch.input, joins && seated));
      seated = !is_empty(stretch);
    }
    leave_tick += stretch.ticks;
  }

  Pieces members;
  const auto& starts = script.setup.player_starts;
  if (seat < starts.size() && starts[seat]) {
    members.push_back(R"("position": )" + exact_text(*starts[seat]));
  }
  const auto& meters = script.setup.player_meters;
  if (seat < meters.size() && meters[seat] > 0) {
    members.push_back(R"("meter": )" + exact_text(meters[seat]));
  }
  if (join_tick > 1) members.push_back(fmt::format(R"("join_tick": {})", join_tick));
  if (leave_tick <= script.ticks) members.push_back(fmt::format(R"("leave_tick": {})", leave_tick));
  if (!inputs.empty()) members.push_back(R"("inputs": )" + list_text(inputs, 2));
  return object_text(members);
}

std::string guard_text(const GuardOverride& guard) {
  Pieces members;
  if (guard.position) members.push_back(R"("position": )" + exact_text(*guard.position));
  if (guard.yaw_deg) members.push_back(R"("yaw_deg": )" + exact_text(*guard.yaw_deg));
  if (!guard.state.empty()) members.push_back(R"("state": )" + config::quote(guard.state));
  if (guard.hold) members.emplace_back(R"("hold": true)");
  return object_text(members);
}

Pieces observed_expectations(const Script& script) {
  Pieces entries;
  Playback playback(script);
  while (playback.advance()) {
    for (const Event& event : playback.state().events) {
      if (event.type == EventType::noise || event.type == EventType::script) continue;
      Pieces members{
          fmt::format(R"("type": "{}")", event_type_names[static_cast<std::size_t>(event.type)])};
      if (event.player != nobody) members.push_back(fmt::format(R"("player": {})", event.player));
      entries.push_back(fmt::format(R"({{ "at_tick": {}, "that": {{ "event": {} }} }})",
                                    playback.state().tick, object_text(members)));
    }
  }
  const RoundState& last = playback.state();
  Pieces ending{fmt::format(R"("tick": {})", last.tick)};
  for (std::size_t seat = 0; seat < last.players.size(); ++seat) {
    if (!last.players[seat].present) continue;
    ending.push_back(fmt::format(R"("players[{}].position": )", seat));
    append_rounded(ending.back(), last.players[seat].body.position);
  }
  entries.push_back(fmt::format(R"({{ "at_end": {} }})", object_text(ending)));
  return entries;
}

/// The same round, with each walk as the moves that it came to.
Script without_walks(const Script& script) {
  const auto walks = [](const std::vector<Stretch>& stretches) {
    return std::ranges::any_of(stretches,
                               [](const Stretch& each) { return each.walk_to.has_value(); });
  };
  if (std::ranges::none_of(script.seats, walks)) return script;
  Script plain{.game = script.game, .setup = script.setup};
  for (Playback playback(script); playback.advance();) plain.add_tick(playback.inputs());
  return plain;
}

std::string round_members(const Script& script) {
  std::string text = fmt::format("  \"seed\": {},\n  \"tick_rate\": {},\n", script.setup.seed,
                                 script.setup.tick_rate);
  if (script.setup.lead_seat != 0 && !script.game.rules->stage().roles.empty()) {
    text += fmt::format("  \"lead_seat\": {},\n", script.setup.lead_seat);
  }
  if (const auto& done = script.setup.objectives_done; !done.empty()) {
    text += fmt::format("  \"objectives_done\": [{}],\n", fmt::join(done, ", "));
  }
  Pieces guards(script.setup.guards.size());
  std::ranges::transform(script.setup.guards, guards.begin(), guard_text);
  if (!guards.empty()) text += fmt::format("  \"guards\": {},\n", list_text(guards, 1));

  Pieces chunks;
  const World& world = script.game.map->world;
  const BlockBox& sections = world.section_bounds();
  for (int x = sections.min.x; x <= sections.max.x; ++x) {
    for (int z = sections.min.z; z <= sections.max.z; ++z) {
      if (!world.is_loaded({x, z})) chunks.push_back(fmt::format("[{}, {}]", x, z));
    }
  }
  if (!chunks.empty()) text += fmt::format("  \"unloaded_chunks\": {},\n", list_text(chunks, 1));
  return text;
}

}  // namespace

std::string setup_members(const Script& script) {
  const std::vector<double>& meters = script.setup.player_meters;
  if (std::ranges::count(meters, 0.0) == std::ssize(meters)) return round_members(script);
  return fmt::format("{}  \"player_meters\": [{}],\n", round_members(script),
                     fmt::join(meters, ", "));
}

std::string scenario_text(const Script& script, const Export& how) {
  const Script plain = without_walks(script);
  Pieces players(plain.setup.seats);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat] = player_text(plain, seat);
  }
  const config::Game& game = plain.game;
  const std::string round =
      fmt::format("{}  \"ticks\": {},\n  \"expect\": {},\n  \"players\": {}", round_members(plain),
                  plain.ticks, list_text(observed_expectations(plain), 1), list_text(players, 1));
  if (!how.game_name.empty()) {
    return fmt::format(
        "{{\n  \"version\": 1,\n  \"game\": {},\n{}{}\n}}\n", config::quote(how.game_name),
        game.day.empty() ? "" : fmt::format("  \"day\": \"{}\",\n", game.day), round);
  }
  return fmt::format(
      "{{\n  \"version\": 1,\n  \"game\": {{ \"type\": {}{} }},\n{},\n"
      "  \"settings\": {},\n  \"map\": {}\n}}\n",
      config::quote(game.type->name),
      game.script ? config::script_members(game.script->source) : "", round,
      nested_text(config::settings_to_json(game.settings)),
      nested_text(config::map_to_json(*game.map)));
}

}  // namespace tiptoe::scenario
