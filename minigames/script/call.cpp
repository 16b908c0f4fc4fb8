#include "minigames/script/call.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tiptoe::script {

void push_number(lua_State* lua, double number) {
  if (number == std::floor(number) && std::abs(number) < 1e15) {
    lua_pushinteger(lua, static_cast<lua_Integer>(number));
  } else {
    lua_pushnumber(lua, number);
  }
}

Call::Call(lua_State* state) : lua(state), round(ScriptRound::of(state)) {
  constexpr int steps_per_call = 4;
  charge(steps_per_call);
  if (!round.is_round(lua, 1)) luaL_error(lua, "call it with a colon, as in round:players()");
}

void Call::reject(const std::string& cause) const {
  luaL_argerror(lua, index_, cause.c_str());
  std::abort();  // A Lua error does not return.
}

bool Call::has_next() {
  if (!lua_isnoneornil(lua, index_ + 1)) return true;
  ++index_;
  return false;
}

double Call::number(double min, double max) {
  const double found = luaL_checknumber(lua, ++index_);
  if (std::isnan(found) || found < min || found > max)
    reject(fmt::format("expected a number from {} to {}", min, max));
  return found;
}

int Call::integer(int min, int max) {
  const lua_Integer found = luaL_checkinteger(lua, ++index_);
  if (found < min || found > max)
    reject(fmt::format("found {}, expected {} to {}", found, min, max));
  return static_cast<int>(found);
}

int Call::ticks() { return round.pace().at_least_one_tick(number(0, 86400)); }

int Call::add_timer(const Timer& timer) const {
  charge(20);
  if (round.timers.is_full())
    Sandbox::of(lua).overspend(fmt::format("over the limit of {} timers", Timers::max_count));
  return round.timers.add(timer);
}

bool Call::flag() {
  luaL_checktype(lua, ++index_, LUA_TBOOLEAN);
  return lua_toboolean(lua, index_) != 0;
}

std::string_view Call::bytes(std::size_t max_bytes) {
  std::size_t length = 0;
  const char* first = luaL_checklstring(lua, ++index_, &length);
  if (length > max_bytes) reject(fmt::format("over the limit of {} bytes", max_bytes));
  charge(static_cast<std::int64_t>(length / 2));
  return {first, length};
}

std::string Call::text(std::size_t max_bytes) { return valid_text(bytes(max_bytes)); }

std::size_t Call::choice(std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, bytes());
  if (found == names.end()) reject(fmt::format("expected one of: {}", fmt::join(names, ", ")));
  return found - names.begin();
}

Vec3 Call::point() {
  Vec3 found{};
  for (int axis = 0; axis < 3; ++axis)
    found[axis] = number(-World::max_coordinate, World::max_coordinate);
  return found;
}

Vec3 Call::place() {
  const Vec3 found = point();
  if (!round.world().bounds().contains(block_containing(found)))
    reject(fmt::format("{} is outside the map's bounds", position_text(found)));
  return found;
}

BlockPos Call::block() { return block_containing(point()); }

BlockId Call::block_type() {
  const BlockRegistry& types = round.rules.map().world.blocks();
  charge(std::ssize(types.types()) / 4);
  const std::optional<BlockId> found = types.find(bytes());
  if (!found) reject("no such block: it is neither built in nor in the map's palette");
  return *found;
}

int Call::seat() { return integer(0, static_cast<int>(now().players.size()) - 1); }

int Call::player() {
  const int found = seat();
  if (!now().players[found].present) reject(fmt::format("player {} is not in the round", found));
  return found;
}

int Call::guard() {
  if (now().guards.empty()) luaL_error(lua, "the map has no guards");
  return integer(0, static_cast<int>(now().guards.size()) - 1);
}

int Call::give(bool value) const {
  lua_pushboolean(lua, static_cast<int>(value));
  return 1;
}

int Call::give(int value) const {
  lua_pushinteger(lua, value);
  return 1;
}

int Call::give(double value) const {
  lua_pushnumber(lua, value);
  return 1;
}

int Call::give(std::string_view value) const {
  lua_pushlstring(lua, value.data(), value.size());
  return 1;
}

int Call::give(Vec3 point) const {
  for (int axis = 0; axis < 3; ++axis) lua_pushnumber(lua, point[axis]);
  return 3;
}

}  // namespace tiptoe::script
