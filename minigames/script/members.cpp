#include "minigames/script/members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <lua.hpp>

#include "minigames/script/sandbox.hpp"

namespace tiptoe::script {
namespace {

constexpr std::size_t max_listed_texts = 32;
constexpr std::size_t max_declared_text_bytes = 200;

std::string pop_text(lua_State* lua, const std::string& owner, const char* key) {
  if (lua_type(lua, -1) != LUA_TSTRING || lua_rawlen(lua, -1) > max_declared_text_bytes)
    luaL_error(lua, "%s%s must hold text of up to %d bytes", owner.c_str(), key,
               int{max_declared_text_bytes});
  std::string text = valid_text(lua_tostring(lua, -1));
  lua_pop(lua, 1);
  return text;
}

}  // namespace

bool Members::push(const char* key, int type) const {
  const int found = lua_getfield(lua, -1, key);
  if (found == type) return true;
  if (found != LUA_TNIL) {
    luaL_error(lua, "%s%s is a %s, and must be a %s", owner.c_str(), key, lua_typename(lua, found),
               lua_typename(lua, type));
  }
  lua_pop(lua, 1);
  return false;
}

std::optional<std::string> Members::text(const char* key) const {
  return push(key, LUA_TSTRING) ? std::optional(pop_text(lua, owner, key)) : std::nullopt;
}

std::optional<std::vector<std::string>> Members::texts(const char* key) const {
  if (!push(key, LUA_TTABLE)) return std::nullopt;
  std::vector<std::string> list;
  while (lua_rawgeti(lua, -1, std::ssize(list) + 1) != LUA_TNIL) {
    if (list.size() == max_listed_texts)
      luaL_error(lua, "%s%s has over %d entries", owner.c_str(), key, int{max_listed_texts});
    list.push_back(pop_text(lua, owner, key));
  }
  lua_pop(lua, 2);
  return list;
}

double Members::number(const char* key, double otherwise) const {
  if (!push(key, LUA_TNUMBER)) return otherwise;
  const double found = lua_tonumber(lua, -1);
  lua_pop(lua, 1);
  if (!(std::abs(found) <= widest_number))
    luaL_error(lua, "%s%s is over a billion", owner.c_str(), key);
  return found;
}

double Members::number(const char* key, double otherwise, Interval allowed) const {
  const double found = number(key, otherwise);
  if (found < allowed.min || found > allowed.max) {
    luaL_error(
        lua, "%s",
        fmt::format("{}{} must be from {} to {}", owner, key, allowed.min, allowed.max).c_str());
  }
  return found;
}

bool Members::flag(const char* key) const {
  if (!push(key, LUA_TBOOLEAN)) return false;
  const bool found = lua_toboolean(lua, -1) != 0;
  lua_pop(lua, 1);
  return found;
}

std::vector<std::string> Members::keys() const {
  std::vector<std::string> found;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) == LUA_TSTRING) found.push_back(valid_text(lua_tostring(lua, -2)));
  }
  std::ranges::sort(found);
  return found;
}

void Members::expect_only(const std::vector<std::string_view>& known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::count(known, key) > 0) continue;
    luaL_error(lua, "%s",
               fmt::format("{}{} is not one of: {}", owner, key, fmt::join(known, ", ")).c_str());
  }
}

}  // namespace tiptoe::script
