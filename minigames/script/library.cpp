#include "minigames/script/library.hpp"

#include <cmath>
#include <lua.hpp>

#include "minigames/script/sandbox.hpp"

namespace tiptoe::script {
namespace {

std::string_view view_of(lua_State* lua, int index) {
  std::size_t length = 0;
  const char* text = luaL_checklstring(lua, index, &length);
  return {text, length};
}

void push_text(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

int to_text(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_text(lua, text_of(lua, 1));
  return 1;
}

int print_line(lua_State* lua) {
  std::string line;
  for (int index = 1; index <= lua_gettop(lua) && line.size() < budget::text_bytes; ++index)
    line += (index > 1 ? "\t" : "") + text_of(lua, index);
  Sandbox::of(lua).charge(100 + std::ssize(line));
  Sandbox::of(lua).print(valid_text(line));
  return 0;
}

int protected_call(lua_State* lua) {
  const int results = call_wrapped(lua);
  Sandbox::of(lua).stay_overspent();
  if (lua_toboolean(lua, -results) == 0) Sandbox::of(lua).charge(500);  // Unwinding is slow.
  return results;
}

// Its handler runs once the stack has unwound, where the budget applies to it.
int protected_call_with_handler(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 2);
  lua_remove(lua, 2);
  lua_insert(lua, 1);
  const bool worked = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0) == LUA_OK;
  Sandbox::of(lua).stay_overspent();
  if (worked) {
    lua_remove(lua, 1);
  } else {
    Sandbox::of(lua).charge(500);
    lua_call(lua, 1, 1);
  }
  luaL_checkstack(lua, 1, nullptr);
  lua_pushboolean(lua, static_cast<int>(worked));
  lua_insert(lua, 1);
  return lua_gettop(lua);
}

// The table gets a copy, so that nothing which is refused here can be added later.
int set_metatable(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  if (!lua_isnil(lua, 2)) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (const char* event : {"__gc", "__mode", "__close", "__len", "__pairs"}) {
      if (lua_getfield(lua, 2, event) != LUA_TNIL)
        return luaL_error(lua, "a script cannot use %s", event);
      lua_pop(lua, 1);
    }
    lua_newtable(lua);
    for (const char* event :
         {"__index", "__newindex", "__call", "__tostring", "__eq", "__lt", "__le", "__concat",
          "__unm", "__add", "__sub", "__mul", "__div", "__idiv", "__mod"}) {
      if (lua_getfield(lua, 2, event) == LUA_TNIL) {
        lua_pop(lua, 1);
      } else {
        lua_setfield(lua, 3, event);
      }
    }
    lua_pushvalue(lua, 2);
    lua_setfield(lua, 3, "__metatable");
  }
  lua_setmetatable(lua, 1);
  lua_settop(lua, 1);
  return 1;
}

int metered_by_text(lua_State* lua) {
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    if (lua_type(lua, index) == LUA_TSTRING)
      Sandbox::of(lua).charge(std::ssize(view_of(lua, index)) / 2);
  }
  return call_wrapped(lua);
}

int repeat_text(lua_State* lua) {
  const double each = std::max<double>(
      1, static_cast<double>(view_of(lua, 1).size() +
                             (lua_isnoneornil(lua, 3) ? 0 : view_of(lua, 3).size())));
  if (each * static_cast<double>(luaL_checkinteger(lua, 2)) > 2 * budget::text_bytes)
    Sandbox::of(lua).overspend("string.rep would make too long a text");
  Sandbox::of(lua).charge(luaL_checkinteger(lua, 2));
  return call_wrapped(lua);
}

int find_text(lua_State* lua) {
  const std::string_view wanted = view_of(lua, 2);
  if (lua_toboolean(lua, 4) == 0 && wanted.find_first_of("^$*+?.([%-") != std::string_view::npos)
    return luaL_error(lua,
                      "a script has no patterns; give true as the fourth argument of string.find");
  Sandbox::of(lua).charge(std::ssize(view_of(lua, 1)) * (1 + std::ssize(wanted) / 16));
  return call_wrapped(lua);
}

int format_text(lua_State* lua) {
  const std::string_view pattern = view_of(lua, 1);
  for (std::size_t at = pattern.find('%'); at != std::string_view::npos;
       at = pattern.find('%', at + 1)) {
    at = pattern.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == std::string_view::npos) break;
    if (pattern[at] == 'p') return luaL_error(lua, "a script cannot use %%p");
  }
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
      lua_pushnumber(lua, std::fabs(lua_tonumber(lua, index)));
    } else if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
      push_text(lua, text_of(lua, index));
    } else {
      continue;
    }
    lua_replace(lua, index);
  }
  Sandbox::of(lua).charge(20 * lua_gettop(lua));
  return metered_by_text(lua);
}

void remove_functions(lua_State* lua, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
}

}  // namespace

void wrap_function(lua_State* lua, const char* name, lua_CFunction wrapper) {
  lua_getfield(lua, -1, name);
  lua_pushcclosure(lua, wrapper, 1);
  lua_setfield(lua, -2, name);
}

int call_wrapped(lua_State* lua) {
  // In the wrapper's own frame, so that an error names the script's call. None has upvalues.
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

std::string text_of(lua_State* lua, int index) {
  const int type = lua_type(lua, index);
  if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) return "nan";
  if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) return lua_typename(lua, type);
    lua_pop(lua, 1);
  }
  luaL_tolstring(lua, index, nullptr);
  std::string text(view_of(lua, -1));
  lua_pop(lua, 1);
  Sandbox::of(lua).charge(10 + std::ssize(text) / 16);
  return text;
}

void open_library(lua_State* lua) {
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
  remove_functions(lua, {"collectgarbage", "dofile", "load", "loadfile", "warn", "_VERSION"});
  const auto own = std::to_array<luaL_Reg>({{"print", print_line},
                                            {"tostring", to_text},
                                            {"setmetatable", set_metatable},
                                            {"xpcall", protected_call_with_handler},
                                            {}});
  luaL_setfuncs(lua, own.data(), 0);
  wrap_function(lua, "pcall", protected_call);
  wrap_function(lua, "tonumber", metered_by_text);
  add_ordered_iteration(lua);

  luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
  remove_functions(lua, {"dump", "gmatch", "gsub", "match", "pack", "packsize", "unpack"});
  for (const char* name : {"byte", "lower", "reverse", "upper"})
    wrap_function(lua, name, metered_by_text);
  wrap_function(lua, "rep", repeat_text);
  wrap_function(lua, "find", find_text);
  wrap_function(lua, "format", format_text);

  luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
  replace_table_functions(lua);
  luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
  remove_functions(
      lua, {"randomseed", "cosh", "sinh", "tanh", "pow", "log10", "atan2", "frexp", "ldexp"});
  replace_math_functions(lua);
}

}  // namespace tiptoe::script

/// Stands in for the one call that makes Lua's hash seed, which would differ on each run, and with
/// it the length of a table with holes. See the linker's options in CMakeLists.txt.
unsigned fixed_hash_seed(const char*, std::size_t, unsigned) asm("__wrap__Z9luaS_hashPKcmj");
unsigned fixed_hash_seed(const char* /*text*/, std::size_t /*length*/, unsigned /*seed*/) {
  return 1;
}
