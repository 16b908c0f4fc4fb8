#pragma once

#include <lua.hpp>

#include "minigames/script/api.hpp"
#include "minigames/script/script_round.hpp"

namespace tiptoe::script {

inline constexpr int max_team = 8;
/// The price of whatever is sent to every player, so that a tick cannot flood them.
inline constexpr int steps_per_cue = 1000;

/// One call of a method of `round`. Its readers take the arguments in order, and raise a Lua error
/// at a wrong one.
class Call {
 public:
  explicit Call(lua_State* state);

  /// Whether the next argument is given. One that is not is passed over.
  bool has_next();
  double number(double min, double max);
  int integer(int min, int max);
  /// Of a wait that is given in seconds.
  int ticks();
  bool flag();
  /// For looking something up. It may not be UTF-8, and lasts as long as the call.
  std::string_view bytes(std::size_t max_bytes = budget::text_bytes);
  std::string text(std::size_t max_bytes);
  std::size_t choice(std::span<const std::string_view> names);
  Vec3 point();
  /// Inside the map's bounds.
  Vec3 place();
  BlockPos block();
  /// By its name.
  BlockId block_type();
  /// Of any seat, taken or not.
  int seat();
  /// Of a seat that is taken.
  int player();
  int guard();
  /// Of the last argument that was read.
  [[noreturn]] void reject(const std::string& cause) const;
  int take_index() { return ++index_; }

  void charge(std::int64_t steps) const { Sandbox::of(lua).charge(steps); }
  /// Gives its handle.
  int add_timer(const Timer& timer) const;
  RoundState& now() const { return round.now(); }

  // Each pushes results, and gives their count.
  int give(bool value) const;
  int give(int value) const;
  int give(double value) const;
  int give(std::string_view value) const;
  int give(Vec3 point) const;

  lua_State* const lua;
  ScriptRound& round;

 private:
  int index_ = 1;
};

template <int (*Body)(Call&)>
int method(lua_State* lua) {
  Call call(lua);
  return Body(call);
}

std::span<const Method> player_methods();
std::span<const Method> role_methods();
std::span<const Method> world_methods();
std::span<const Method> entity_methods();
std::span<const Method> stealth_methods();
std::span<const Method> round_methods();

}  // namespace tiptoe::script
