// libm's results differ between machines, so these use only operations that round exactly.

#include <cmath>
#include <lua.hpp>
#include <numbers>

#include "minigames/script/library.hpp"
#include "minigames/script/sandbox.hpp"
#include "world/angle.hpp"

namespace tiptoe::script {
namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;
constexpr int series_terms = 20;
constexpr int steps_per_function = 10;

double exact_exp(double power) {
  if (std::isnan(power) || std::abs(power) > 750) return power < 0 ? 0 : power * HUGE_VAL;
  const double doublings = std::round(power / std::numbers::ln2);
  const double rest = power - doublings * std::numbers::ln2;
  double sum = 1;
  for (int term = series_terms; term > 0; --term) sum = 1 + sum * rest / term;
  return std::ldexp(sum, static_cast<int>(doublings));
}

double exact_log(double number) {
  if (number == 0) return -HUGE_VAL;
  if (number < 0 || !std::isfinite(number)) return number > 0 ? number : NAN;
  int doublings = 0;
  double rest = std::frexp(number, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  const double ratio = (rest - 1) / (rest + 1);
  double sum = 0;
  for (int term = series_terms; term >= 0; --term) sum = sum * ratio * ratio + 1.0 / (2 * term + 1);
  return 2 * ratio * sum + doublings * std::numbers::ln2;
}

double exact_pow(double base, double power) {
  constexpr double largest_by_squaring = 1 << 30;
  if (power == 0.5) return std::sqrt(base);
  if (power != std::floor(power) || std::abs(power) > largest_by_squaring)
    return base == 1 ? 1 : exact_exp(power * exact_log(base));
  double result = 1;
  for (auto left = static_cast<int>(std::abs(power)); left > 0; left /= 2, base *= base) {
    if (left % 2 == 1) result *= base;
  }
  return power < 0 ? 1 / result : result;
}

/// Its x is the negative sine, and its z the cosine.
Vec3 on_circle(double radians) {
  return std::abs(radians) < 1e12 ? direction_of(wrap_degrees(radians * degrees_per_radian))
                                  : Vec3(NAN);
}

double angle_of(double y, double x) {
  return std::isfinite(x) && std::isfinite(y) ? yaw_of({-y, 0, x}) / degrees_per_radian : NAN;
}

template <double (*Function)(double)>
int of_one_number(lua_State* lua) {
  Sandbox::of(lua).charge(steps_per_function);
  lua_pushnumber(lua, Function(luaL_checknumber(lua, 1)));
  return 1;
}

double sine(double radians) { return 0 - on_circle(radians).x; }
double cosine(double radians) { return on_circle(radians).z; }
double tangent(double radians) { return sine(radians) / cosine(radians); }
double arc_sine(double share) { return angle_of(share, std::sqrt(1 - share * share)); }
double arc_cosine(double share) { return angle_of(std::sqrt(1 - share * share), share); }

int arc_tangent(lua_State* lua) {
  Sandbox::of(lua).charge(steps_per_function);
  lua_pushnumber(lua, angle_of(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
  return 1;
}

int logarithm(lua_State* lua) {
  Sandbox::of(lua).charge(2 * steps_per_function);
  const double natural = exact_log(luaL_checknumber(lua, 1));
  lua_pushnumber(lua,
                 lua_isnoneornil(lua, 2) ? natural : natural / exact_log(luaL_checknumber(lua, 2)));
  return 1;
}

int draw_at_random(lua_State* lua) {
  Random& random = Sandbox::of(lua).random();
  if (lua_gettop(lua) == 0) {
    lua_pushnumber(lua, random.within({0, 1}));
    return 1;
  }
  const bool has_least = lua_gettop(lua) > 1;
  const lua_Integer least = has_least ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer most = luaL_checkinteger(lua, has_least ? 2 : 1);
  luaL_argcheck(lua, least <= most, lua_gettop(lua), "interval is empty");
  const std::uint64_t count =
      static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
  const std::uint64_t drawn = count == 0 ? random.next() : random.next() % count;
  lua_pushinteger(lua, static_cast<lua_Integer>(static_cast<std::uint64_t>(least) + drawn));
  return 1;
}

}  // namespace

void replace_math_functions(lua_State* lua) {
  const auto functions = std::to_array<luaL_Reg>({{"sin", of_one_number<sine>},
                                                  {"cos", of_one_number<cosine>},
                                                  {"tan", of_one_number<tangent>},
                                                  {"asin", of_one_number<arc_sine>},
                                                  {"acos", of_one_number<arc_cosine>},
                                                  {"atan", arc_tangent},
                                                  {"exp", of_one_number<exact_exp>},
                                                  {"log", logarithm},
                                                  {"random", draw_at_random},
                                                  {}});
  luaL_setfuncs(lua, functions.data(), 0);
}

/// What Lua's `^` calls in place of libm's `pow`. See the linker's options in CMakeLists.txt.
double wrapped_pow(double base, double power) asm("__wrap_pow");
double wrapped_pow(double base, double power) { return exact_pow(base, power); }

}  // namespace tiptoe::script
