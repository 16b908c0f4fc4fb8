// Guards, sight, the meter, noise and paths, for a script.

#include "minigames/devices/wiring.hpp"
#include "minigames/navigation/graph_search.hpp"
#include "minigames/script/call.hpp"
#include "world/ray.hpp"

namespace tiptoe::script {
namespace {

int call_guard_count(Call& call) { return call.give(static_cast<int>(call.now().guards.size())); }

int call_guard(Call& call) {
  const GuardState& guard = call.now().guards[call.guard()];
  int results = call.give(guard.position);
  results += call.give(guard.yaw_deg);
  return results + call.give(guard_pose_names[static_cast<std::size_t>(guard.pose)]);
}

int call_pose_guard(Call& call) {
  GuardState& guard = call.now().guards[call.guard()];
  const std::size_t pose = call.choice(guard_pose_names);
  guard.pose = static_cast<GuardPose>(pose);
  if (call.round.rules.program->base == &plain_base()) guard.state = guard_pose_names[pose];
  if (call.has_next()) guard.yaw_deg = wrap_degrees(call.number(-1e9, 1e9));
  return 0;
}

int call_move_guard(Call& call) {
  GuardState& guard = call.now().guards[call.guard()];
  guard.position = call.place();
  return 0;
}

int call_alert(Call& call) {
  const int guard = call.guard();
  call.charge(steps_per_cue);
  return call.give(call.round.send_to_look(guard, call.place()));
}

int call_can_see(Call& call) {
  const Vec3 from = call.point();
  const Vec3 to = call.point();
  call.charge(static_cast<std::int64_t>(2 * distance_between(from, to)));
  return call.give(!sight_blocker(call.round.world(), from, to).has_value());
}

int call_path(Call& call) {
  const std::optional<NavGraph>& graph = call.round.rules.paths;
  if (!graph) return luaL_error(call.lua, "path needs uses_paths = true in the script's table");
  call.charge(200);
  const std::optional<int> start = graph->lattice_place_near(call.point());
  const Vec3 goal = call.point();
  if (!start) return 0;
  GraphSearch search(*graph, *start, goal, open_doors(call.round.rules.map(), call.now().devices));
  constexpr int places_at_once = 20;
  constexpr int steps_per_place = 20;
  while (search.advance(places_at_once)) call.charge(places_at_once * steps_per_place);
  if (!search.found()) return 0;

  const std::vector<Vec3> corners = search.corners_backward();
  lua_createtable(call.lua, static_cast<int>(corners.size()), 0);
  for (int place = 1; place <= std::ssize(corners); ++place) {
    lua_createtable(call.lua, 3, 0);
    for (int axis = 0; axis < 3; ++axis) {
      lua_pushnumber(call.lua, corners[corners.size() - place][axis]);
      lua_rawseti(call.lua, -2, axis + 1);
    }
    lua_rawseti(call.lua, -2, place);
  }
  return 1;
}

int call_meter(Call& call) { return call.give(call.now().players[call.seat()].meter); }

int call_set_meter(Call& call) {
  const int seat = call.player();
  call.round.meter(seat).set(call.number(0, 1));
  call.now().players[seat].meter = call.round.meter(seat).share();
  return 0;
}

int call_make_noise(Call& call) {
  call.charge(steps_per_cue);
  call.round.make_noise(call.player());
  return 0;
}

int call_catch(Call& call) {
  const int seat = call.player();
  call.charge(steps_per_cue);
  if (call.now().is_caged(seat) || !call.round.in_play(seat)) return 0;
  call.round.send_back(seat, call.has_next() ? call.number(0, 600) : 2);
  return 0;
}

}  // namespace

std::span<const Method> stealth_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"guard_count", "", "integer", "Guards are the map's, and their ids count from 0.",
       method<call_guard_count>},
      {"guard", "guard: integer", "number, number, number, number, string",
       "His x, y and z, his yaw in degrees, and his pose.", method<call_guard>},
      {"pose_guard",
       "guard: integer, pose: "
       "\"asleep\"|\"waking\"|\"calm\"|\"listening\"|\"spotting\"|\"chasing\", yaw_deg?: number",
       "", "He sees unless he is `asleep` or `waking`. A `base` game poses its own guards.",
       method<call_pose_guard>},
      {"move_guard", "guard: integer, x: number, y: number, z: number", "", "Puts his feet there.",
       method<call_move_guard>},
      {"alert", "guard: integer, x: number, y: number, z: number", "boolean",
       "Makes the cat stare at a place, or a watchman of the vault walk there. Says whether he "
       "heeds it.",
       method<call_alert>},
      {"can_see", "x: number, y: number, z: number, to_x: number, to_y: number, to_z: number",
       "boolean", "Whether no block that stops sight lies between two points.",
       method<call_can_see>},
      {"path", "x: number, y: number, z: number, to_x: number, to_y: number, to_z: number",
       "number[][]?",
       "The corners, each `{x, y, z}`, of a way that a player could take on the map's own blocks "
       "and through open doors, or nil. It needs `uses_paths`.",
       method<call_path>},
      {"meter", "player: integer", "number", "From 0 to 1.", method<call_meter>},
      {"set_meter", "player: integer, share: number", "",
       "It then rises in sight and falls out of it, as ever. Set it on each tick to use it as a "
       "bar of your own.",
       method<call_set_meter>},
      {"make_noise", "player: integer", "", "As if they had stepped on a creaky board.",
       method<call_make_noise>},
      {"catch", "player: integer, shelter_seconds?: number", "",
       "Sends them back to their checkpoint or the spawn, unseen for a time (2 s). The party pays "
       "what is at stake.",
       method<call_catch>},
  });
  return all;
}

}  // namespace tiptoe::script
