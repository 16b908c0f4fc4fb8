// Iteration in an order that the manual can define, a stable sort, and a price for long moves.

#include <algorithm>
#include <bit>
#include <lua.hpp>
#include <numeric>
#include <variant>
#include <vector>

#include "minigames/script/library.hpp"
#include "minigames/script/sandbox.hpp"

namespace tiptoe::script {
namespace {

/// Numbers come first, then texts by their bytes, then false and true.
using TableKey = std::variant<std::pair<double, lua_Integer>, std::string_view, bool>;

/// A text's bytes last for as long as Lua holds it.
TableKey key_at(lua_State* lua, int index) {
  if (lua_type(lua, index) == LUA_TNUMBER)
    return std::pair(lua_tonumber(lua, index),
                     lua_isinteger(lua, index) != 0 ? lua_tointeger(lua, index) : 0);
  if (lua_isboolean(lua, index)) return lua_toboolean(lua, index) != 0;
  if (lua_type(lua, index) != LUA_TSTRING)
    luaL_error(lua, "a table with a %s as a key has no order, so it cannot be iterated",
               luaL_typename(lua, index));
  std::size_t length = 0;
  const char* text = lua_tolstring(lua, index, &length);
  Sandbox::of(lua).charge(static_cast<std::int64_t>(length / 8));
  return std::string_view(text, length);
}

int next_in_order(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const auto after = lua_isnil(lua, 2) ? std::nullopt : std::optional(key_at(lua, 2));
  std::optional<TableKey> least;
  lua_pushnil(lua);  // That key.
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    Sandbox::of(lua).charge(4);
    const TableKey key = key_at(lua, -2);
    if (key <= after || (least && key >= *least)) continue;
    least = key;
    lua_copy(lua, -2, 3);
  }
  if (!least) return 1;
  lua_pushvalue(lua, 3);
  lua_rawget(lua, 1);
  return 2;
}

// Its upvalues are the table, its keys in order, and how many of them have been given.
int next_listed(lua_State* lua) {
  for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; ++given) {
    Sandbox::of(lua).charge(1);
    if (lua_rawgeti(lua, lua_upvalueindex(2), given) == LUA_TNIL) return 1;
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
      lua_pushinteger(lua, given);
      lua_replace(lua, lua_upvalueindex(3));
      return 2;
    }
    lua_pop(lua, 2);
  }
}

int pairs_in_order(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  lua_newtable(lua);  // The keys as they come.
  std::vector<std::pair<TableKey, lua_Integer>> keys;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
    Sandbox::of(lua).charge(4 + static_cast<int>(std::bit_width(keys.size())));
    keys.emplace_back(key_at(lua, -2), keys.size() + 1);
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, 2, keys.back().second);
  }
  std::ranges::sort(keys);
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  for (lua_Integer place = 0; place < std::ssize(keys); ++place) {
    lua_rawgeti(lua, 2, keys[place].second);
    lua_rawseti(lua, 3, place + 1);
  }
  lua_remove(lua, 2);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_listed, 3);
  return 1;
}

// A merge sort: unlike the standard one, it is safe with an order that contradicts itself.
int sort_stably(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const lua_Integer count = luaL_len(lua, 1);
  Sandbox::of(lua).charge(count);
  lua_createtable(lua, static_cast<int>(count), 0);
  for (lua_Integer index = 1; index <= count; ++index) {
    lua_geti(lua, 1, index);
    lua_rawseti(lua, 3, index);
  }
  const auto is_less = [lua](lua_Integer first, lua_Integer second) {
    Sandbox::of(lua).charge(4);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, first);
    lua_rawgeti(lua, 3, second);
    if (!lua_isnil(lua, 2)) lua_call(lua, 2, 1);
    const int less =
        lua_isnil(lua, 2) ? lua_compare(lua, -2, -1, LUA_OPLT) : lua_toboolean(lua, -1);
    lua_settop(lua, 3);
    return less != 0;
  };
  std::vector<lua_Integer> order(count);
  std::iota(order.begin(), order.end(), 1);
  std::vector<lua_Integer> merged(count);
  for (lua_Integer width = 1; width < count; width *= 2) {
    const auto at = [&](lua_Integer index) { return order.begin() + std::min(index, count); };
    for (lua_Integer first = 0; first < count; first += 2 * width) {
      std::merge(at(first), at(first + width), at(first + width), at(first + 2 * width),
                 merged.begin() + first, is_less);
    }
    order.swap(merged);
  }
  for (lua_Integer index = 0; index < count; ++index) {
    lua_rawgeti(lua, 3, order[index]);
    lua_seti(lua, 1, index + 1);
  }
  return 0;
}

void charge_for_range(lua_State* lua, lua_Integer first, lua_Integer last) {
  const double count = static_cast<double>(last) - static_cast<double>(first);
  Sandbox::of(lua).charge(static_cast<std::int64_t>(std::clamp(count, 0.0, 1e12)));
}

int insert_or_remove(lua_State* lua, int arguments_with_place) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (lua_gettop(lua) >= arguments_with_place && !lua_isnil(lua, 2))
    charge_for_range(lua, luaL_checkinteger(lua, 2), luaL_len(lua, 1));
  return call_wrapped(lua);
}

int work_on_range(lua_State* lua, int first_argument) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  charge_for_range(lua, luaL_optinteger(lua, first_argument, 1),
                   luaL_optinteger(lua, first_argument + 1, luaL_len(lua, 1)));
  return call_wrapped(lua);
}

int join_texts(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const std::size_t separator_bytes = lua_type(lua, 2) == LUA_TSTRING ? lua_rawlen(lua, 2) : 0;
  std::size_t bytes = 0;
  const lua_Integer last = luaL_optinteger(lua, 4, luaL_len(lua, 1));
  for (lua_Integer index = luaL_optinteger(lua, 3, 1); index < last; ++index) {
    Sandbox::of(lua).charge(4);
    bytes += separator_bytes + (lua_geti(lua, 1, index) == LUA_TSTRING ? lua_rawlen(lua, -1) : 1);
    lua_pop(lua, 1);
    if (bytes > budget::text_bytes)
      Sandbox::of(lua).overspend("table.concat would make too long a text");
  }
  return call_wrapped(lua);
}

}  // namespace

void add_ordered_iteration(lua_State* lua) {
  const auto functions =
      std::to_array<luaL_Reg>({{"pairs", pairs_in_order}, {"next", next_in_order}, {}});
  luaL_setfuncs(lua, functions.data(), 0);
}

void replace_table_functions(lua_State* lua) {
  lua_pushcfunction(lua, sort_stably);
  lua_setfield(lua, -2, "sort");
  wrap_function(lua, "insert", [](lua_State* state) { return insert_or_remove(state, 3); });
  wrap_function(lua, "remove", [](lua_State* state) { return insert_or_remove(state, 2); });
  for (const char* name : {"move", "unpack"})
    wrap_function(lua, name, [](lua_State* state) { return work_on_range(state, 2); });
  wrap_function(lua, "concat", join_texts);
}

}  // namespace tiptoe::script
