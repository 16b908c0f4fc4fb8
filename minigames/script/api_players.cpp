// What a script can ask of players, and do to them.

#include <fmt/format.h>

#include "minigames/script/call.hpp"

namespace tiptoe::script {
namespace {

constexpr int max_score = 1'000'000;

int call_players(Call& call) {
  const bool out_too = call.has_next() && call.flag();
  lua_createtable(call.lua, 8, 0);
  for (int seat = 0, listed = 0; seat < std::ssize(call.now().players); ++seat) {
    if (!call.round.has_joined(seat) || (!out_too && call.now().players[seat].out)) continue;
    lua_pushinteger(call.lua, seat);
    lua_rawseti(call.lua, -2, ++listed);
  }
  return 1;
}

int call_name(Call& call) {
  return call.give(std::string_view(fmt::format("{{player {}}}", call.seat())));
}

int call_position(Call& call) { return call.give(call.now().players[call.seat()].body.position); }

int call_distance(Call& call) {
  const Vec3 from = call.now().players[call.seat()].body.position;
  return call.give(distance_between(from, call.now().players[call.seat()].body.position));
}

int call_is(Call& call) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"out", "on_ground", "moving", "sprinting", "crouching", "interacting", "seen"});
  const int seat = call.seat();
  const PlayerState& player = call.now().players[seat];
  const std::array<bool, names.size()> facts{
      player.out,
      player.body.on_ground,
      player.moving,
      player.gait == Gait::sprint,
      player.gait == Gait::crouch,
      call.round.in_play(seat) && call.round.is_interacting(seat),
      player.sight.seen()};
  return call.give(facts[call.choice(names)]);
}

int call_teleport(Call& call) {
  const int seat = call.player();
  call.charge(20);
  call.round.teleport(seat, call.place());
  return 0;
}

int call_set_speed(Call& call) {
  const int seat = call.player();
  call.now().standings[seat].speed = call.number(0, 10);
  return 0;
}

int call_team(Call& call) { return call.give(call.now().standings[call.seat()].team); }

int call_set_team(Call& call) {
  const int seat = call.player();
  call.now().standings[seat].team = call.integer(0, max_team);
  return 0;
}

int call_score(Call& call) { return call.give(call.now().standings[call.seat()].score); }

int call_set_score(Call& call) {
  const int seat = call.player();
  call.now().standings[seat].score = call.integer(-max_score, max_score);
  return 0;
}

int call_set_out(Call& call) {
  const int seat = call.player();
  const bool out = call.flag();
  PlayerState& player = call.now().players[seat];
  if (player.out == out) return 0;
  player = {.present = true,
            .out = out,
            .body = player.body,
            .yaw_deg = player.yaw_deg,
            .teleports = player.teleports + 1,
            .catches = player.catches};
  call.round.meter(seat).clear();
  return 0;
}

int call_set_camera(Call& call) {
  const int seat = call.player();
  if (!call.has_next()) {
    call.round.cameras.erase(seat);
    return 0;
  }
  const CameraDirective camera{call.point(), call.point()};
  if (flat_distance(camera.position, camera.facing) < 0.01)
    call.reject("a camera cannot look straight up or down");
  call.round.cameras[seat] = camera;
  return 0;
}

}  // namespace

std::span<const Method> player_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"players", "out_too?: boolean", "integer[]",
       "Those in play, in order of their ids. With `out_too`, also those who are out.",
       method<call_players>},
      {"name", "player: integer", "string",
       "A stand-in that a title or the sidebar shows as their name. A script never learns the name "
       "itself.",
       method<call_name>},
      {"position", "player: integer", "number, number, number", "The middle of their feet.",
       method<call_position>},
      {"distance", "player: integer, other: integer", "number", "Between the feet of two players.",
       method<call_distance>},
      {"is",
       "player: integer, what: "
       "\"out\"|\"on_ground\"|\"moving\"|\"sprinting\"|\"crouching\"|\"interacting\"|\"seen\"",
       "boolean", "Whether that is true of them.", method<call_is>},
      {"teleport", "player: integer, x: number, y: number, z: number", "",
       "Puts their feet there, at rest.", method<call_teleport>},
      {"set_speed", "player: integer, factor: number", "",
       "Multiplies how fast they walk, sprint and crouch, from 0 to 10.", method<call_set_speed>},
      {"team", "player: integer", "integer", "From 1 to 8, or 0 for none.", method<call_team>},
      {"set_team", "player: integer, team: integer", "",
       "From 1: red, blue, green, yellow, violet, orange, turquoise or white.",
       method<call_set_team>},
      {"score", "player: integer", "integer", "It is 0 when they join.", method<call_score>},
      {"set_score", "player: integer, score: integer", "", "Up to a million, either way.",
       method<call_set_score>},
      {"set_out", "player: integer, out: boolean", "",
       "One who is out watches the others. The round is lost when everybody is, unless it is won "
       "in that tick.",
       method<call_set_out>},
      {"set_camera",
       "player: integer, x?: number, y?: number, z?: number, at_x?: number, at_y?: number, at_z?: "
       "number",
       "",
       "Fixes their camera at a point, looking at another. With no points it follows them again.",
       method<call_set_camera>},
  });
  return all;
}

}  // namespace tiptoe::script
