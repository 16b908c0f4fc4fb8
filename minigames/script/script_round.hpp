#pragma once

#include "minigames/script/role_play.hpp"
#include "minigames/script/sandbox.hpp"
#include "minigames/script/script_rules.hpp"
#include "minigames/script/timers.hpp"
#include "minigames/stealth/director.hpp"

namespace tiptoe::script {

/// Holds a round of the base game, so that it is there before its Director.
struct BaseRound {
  std::unique_ptr<Minigame> base_round;
};

/// A round of the base game, directed by a script.
class ScriptRound final : public Minigame, private BaseRound, public Director {
 public:
  ScriptRound(const ScriptRules& script_rules, const RoundSetup& setup);

  void tick(std::span<const SeatInput> inputs) override;
  const RoundState& state() const override { return base_round->state(); }
  const World& world() const override { return base_round->world(); }
  RoundView view(int role) const override {
    return role_play.view(role).value_or(Minigame::view(role));
  }

  /// Of a state that the script's own functions are called in.
  static ScriptRound& of(lua_State* lua) {
    return *static_cast<ScriptRound*>(Sandbox::of(lua).owner);
  }
  /// Whether the value is the `round` that hooks are given.
  bool is_round(lua_State* lua, int index) const;

  /// The tick that the script is told, which is 0 while it starts.
  int clock() const { return clock_; }

  /// From the script's `join` to its `leave`.
  bool has_joined(int seat) const { return seated_[seat]; }

  /// Raises a Lua error when too many differ from the map's.
  void set_block(BlockPos at, BlockId block);

  // What the API keeps beside the round's state.
  const ScriptRules& rules;
  const int first_entity;  ///< The things before it are the base game's.
  Timers timers;
  std::map<int, CameraDirective> cameras;  ///< By seat.
  RolePlay role_play;

 private:
  void before_moves() override;
  void after_moves(std::span<const SeatInput> inputs) override;
  void after_catches() override;

  void load(lua_State* lua);
  void push_round_table(lua_State* lua) const;
  void set_clock(lua_State* lua, int tick);
  /// Pushes a function of the script's table and `round`, if it has that function.
  bool push_hook(lua_State* lua, const char* name) const;
  void call_hook(lua_State* lua, const char* name, std::optional<int> seat = std::nullopt) const;
  void report_comings_and_goings(lua_State* lua, std::span<const SeatInput> inputs);
  void report_regions(lua_State* lua);
  void report_presses(lua_State* lua, std::span<const SeatInput> inputs);
  void report_pointing(lua_State* lua, int seat, Vec3 spot) const;
  void report_treads(lua_State* lua);
  void share_unnamed_win();
  void run_timers(lua_State* lua);
  void report_news();
  void report_events(lua_State* lua);
  void run(const std::function<void(lua_State*)>& work);
  void abandon(const Fault& fault);
  void allow(std::int64_t steps);

  std::optional<int> overspent_on_tick_;
  int lead_seat_;
  Sandbox sandbox_;
  int script_table_ = 0;  // References in Lua's registry.
  int round_table_ = 0;
  const void* round_address_ = nullptr;
  int clock_ = 0;
  int lines_printed_ = 0;
  SeatSet seated_;
  SeatSet interacting_;
  SeatSet full_meters_;
  std::vector<std::optional<BlockBox>> footings_;  // By seat: the cells under their feet.
  std::vector<SeatSet> inside_;                    // By region.
};

}  // namespace tiptoe::script
