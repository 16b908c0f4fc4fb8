// Who plays which part, what they look like, and what they may know.

#include "minigames/script/call.hpp"

namespace tiptoe::script {
namespace {

const std::vector<Role>& roles_of(const Call& call) {
  const std::vector<Role>& roles = call.round.rules.stage().roles;
  if (roles.empty()) luaL_error(call.lua, "this needs roles in the script's table");
  return roles;
}

int role_named(Call& call) {
  std::vector<std::string_view> names;
  for (const Role& role : roles_of(call)) names.emplace_back(role.name);
  return static_cast<int>(call.choice(names));
}

int call_role(Call& call) {
  return call.give(std::string_view(roles_of(call)[call.now().role_of(call.seat())].name));
}

int call_set_role(Call& call) {
  const int seat = call.player();
  const int role = role_named(call);
  Standing& standing = call.now().standings[seat];
  if (standing.role == role) return 0;
  standing.role = role;
  standing.disguise = air_block;
  return 0;
}

int call_players_as(Call& call) {
  const int role = role_named(call);
  lua_createtable(call.lua, 8, 0);
  for (int seat = 0, listed = 0; seat < std::ssize(call.now().players); ++seat) {
    if (!call.round.has_joined(seat) || !call.round.in_play(seat) ||
        call.now().role_of(seat) != role)
      continue;
    lua_pushinteger(call.lua, seat);
    lua_rawseti(call.lua, -2, ++listed);
  }
  return 1;
}

int call_disguise(Call& call) {
  const BlockId block = call.now().standings[call.seat()].disguise;
  if (block == air_block) return 0;
  return call.give(std::string_view(call.round.world().blocks()[block].name));
}

int call_set_disguise(Call& call) {
  const int seat = call.player();
  const std::vector<BlockId>& allowed = roles_of(call)[call.now().role_of(seat)].disguises;
  const BlockId block = call.has_next() ? call.block_type() : air_block;
  if (block != air_block && std::ranges::count(allowed, block) == 0)
    call.reject("it is not among the disguises of their role");
  call.now().standings[seat].disguise = block;
  return 0;
}

int call_blindfold(Call& call) {
  const int seat = call.player();
  call.round.role_play.blindfolded[seat] = call.flag();
  return 0;
}

}  // namespace

std::span<const Method> role_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"role", "player: integer", "string", "The name of theirs.", method<call_role>},
      {"set_role", "player: integer, role: string", "",
       "Gives them its body, camera, words and knowledge, and takes their disguise away.",
       method<call_set_role>},
      {"players_as", "role: string", "integer[]", "Those in play who have that role.",
       method<call_players_as>},
      {"disguise", "player: integer", "string?", "The block that they look like.",
       method<call_disguise>},
      {"set_disguise", "player: integer, block?: string", "",
       "One of their role's `disguises`, or none. While they keep still it is a real block, and a "
       "role that sees only its screen is sent nothing else of them.",
       method<call_set_disguise>},
      {"blindfold", "player: integer, on: boolean", "",
       "In a role that sees only its screen, nothing is sent for their sake. Point their camera "
       "at a wall meanwhile.",
       method<call_blindfold>},
  });
  return all;
}

}  // namespace tiptoe::script
