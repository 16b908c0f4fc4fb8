#include "minigames/script/script_round.hpp"

#include <fmt/format.h>

#include <lua.hpp>
#include <utility>

#include "minigames/script/api.hpp"
#include "minigames/script/pointing.hpp"

namespace tiptoe::script {
namespace {

constexpr int max_printed_lines = 1000;
constexpr int replay_generosity = 4;
// They are all sent to a player who joins, in one message.
constexpr int max_changed_blocks = 8192;

struct SettingPusher {
  lua_State* lua;

  void operator()(bool value) const { lua_pushboolean(lua, static_cast<int>(value)); }
  void operator()(std::int64_t value) const { lua_pushinteger(lua, value); }
  void operator()(const std::string& value) const {
    lua_pushlstring(lua, value.data(), value.size());
  }
  void operator()(double value) const { push_number(lua, value); }
  void operator()(const auto& /*of_no_script*/) const { lua_pushnil(lua); }
};

void push_event(lua_State* lua, const Event& event) {
  lua_createtable(lua, 0, 5);
  const auto set_text = [lua](const char* key, std::string_view text) {
    if (text.empty()) return;
    lua_pushlstring(lua, text.data(), text.size());
    lua_setfield(lua, -2, key);
  };
  const auto set_index = [lua](const char* key, int index) {
    if (index == nobody) return;
    lua_pushinteger(lua, index);
    lua_setfield(lua, -2, key);
  };
  set_text("type", event_type_names[static_cast<std::size_t>(event.type)]);
  set_text("cause", event.cause);
  set_index("player", event.player);
  set_index("guard", event.guard);
  set_index("objective", event.objective);
}

std::optional<BlockBox> footing_of(const PlayerState& player, double width) {
  if (!player.present || player.out || !player.body.on_ground) return std::nullopt;
  const Vec3 reach{width / 2, 0, width / 2};
  return BlockBox{block_under(player.body.position - reach),
                  block_under(player.body.position + reach)};
}

}  // namespace

ScriptRound::ScriptRound(const ScriptRules& script_rules, const RoundSetup& setup)
    : BaseRound{script_rules.base->start(setup)},
      Director(static_cast<StealthRound&>(*base_round)),
      rules(script_rules),
      first_entity(static_cast<int>(now().things.size())),
      role_play(rules, *this, setup.seats),
      overspent_on_tick_(setup.overspent_on_tick),
      lead_seat_(setup.lead_seat),
      sandbox_(rules.program->source.file, random(),
               [this](std::string line) {
                 if (lines_printed_ > max_printed_lines) return;
                 now().printed.push_back(
                     ++lines_printed_ > max_printed_lines
                         ? fmt::format("(a round prints no more than {} lines)", max_printed_lines)
                         : std::move(line));
               }),
      footings_(setup.seats),
      inside_(rules.map().regions.size()) {
  sandbox_.owner = this;
}

bool ScriptRound::is_round(lua_State* lua, int index) const {
  return lua_topointer(lua, index) == round_address_;
}

void ScriptRound::tick(std::span<const SeatInput> inputs) {
  if (now().outcome != Outcome::playing) return;
  now().printed.clear();
  base_round->tick(inputs);
  role_play.aim_cameras();
  for (const auto& [seat, camera] : cameras) now().players[seat].camera = camera;
  if (overspent_on_tick_ == now().tick && now().fault.empty())
    abandon({rules.program->source.file + ":1: the recorded round was over a budget here", true});
  share_unnamed_win();
  role_play.tell_audiences();
}

// A win that names nobody is everybody's.
void ScriptRound::share_unnamed_win() {
  std::vector<Standing>& standings = now().standings;
  if (now().outcome != Outcome::won || std::ranges::any_of(standings, &Standing::won)) return;
  for (int seat = 0; seat < std::ssize(standings); ++seat)
    standings[seat].won =
        now().players[seat].present && (now().winner == nobody || now().winner == seat);
}

void ScriptRound::allow(std::int64_t steps) {
  const bool is_known_to_fit = overspent_on_tick_ && *overspent_on_tick_ != now().tick;
  sandbox_.allow(steps, is_known_to_fit ? replay_generosity : 1);
}

void ScriptRound::run(const std::function<void(lua_State*)>& work) {
  if (!now().fault.empty()) return;
  if (const std::optional<Fault>& fault = sandbox_.run(work)) abandon(*fault);
}

// It overrules whatever end the round had come to in this tick.
void ScriptRound::abandon(const Fault& fault) {
  RoundState& round = now();
  std::erase_if(round.events, [](const Event& event) {
    return event.type == EventType::won || event.type == EventType::lost;
  });
  std::erase_if(round.cues, [](const Cue& cue) { return cue.text == "won" || cue.text == "lost"; });
  for (Standing& standing : round.standings) standing.won = false;
  round.winner = nobody;
  round.fault = fault.message;
  end(Outcome::lost, nobody, fault.is_budget ? "script_budget" : "script_error");
}

void ScriptRound::before_moves() {
  if (now().tick == 1) {
    allow(budget::steps_to_start);
    run([this](lua_State* lua) { load(lua); });
  }
  allow(budget::steps_per_tick);
}

void ScriptRound::load(lua_State* lua) {
  push_round_table(lua);
  round_address_ = lua_topointer(lua, -1);
  round_table_ = luaL_ref(lua, LUA_REGISTRYINDEX);
  rules.program->push_table(lua);
  script_table_ = luaL_ref(lua, LUA_REGISTRYINDEX);
  set_clock(lua, 0);
  call_hook(lua, "start");
}

void ScriptRound::push_round_table(lua_State* lua) const {
  lua_createtable(lua, 0, static_cast<int>(methods().size()));
  for (const Method& method : methods()) {
    lua_pushlstring(lua, method.name.data(), method.name.size());
    lua_pushcfunction(lua, method.function);
    lua_rawset(lua, -3);
  }
  lua_pushinteger(lua, pace().tick_rate);
  lua_setfield(lua, -2, "tick_rate");
  push_number(lua, rules.stage().limit_seconds);
  lua_setfield(lua, -2, "limit_seconds");
  lua_newtable(lua);
  for (const Setting& declared : rules.program->own_settings) {
    std::visit(SettingPusher{lua}, find_setting(rules.settings, declared.key)->value);
    lua_setfield(lua, -2, std::string(declared.key.substr(declared.key.find('.') + 1)).c_str());
  }
  lua_setfield(lua, -2, "settings");
}

void ScriptRound::set_clock(lua_State* lua, int tick) {
  clock_ = tick;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, round_table_);
  lua_pushinteger(lua, tick);
  lua_setfield(lua, -2, "tick");
  lua_pushnumber(lua, pace().per_tick(tick));
  lua_setfield(lua, -2, "seconds");
  lua_pop(lua, 1);
}

bool ScriptRound::push_hook(lua_State* lua, const char* name) const {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script_table_);
  const bool has_it = lua_getfield(lua, -1, name) != LUA_TNIL;
  lua_remove(lua, -2);
  if (has_it) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, round_table_);
  } else {
    lua_pop(lua, 1);
  }
  return has_it;
}

void ScriptRound::call_hook(lua_State* lua, const char* name, std::optional<int> seat) const {
  if (!push_hook(lua, name)) return;
  if (seat) lua_pushinteger(lua, *seat);
  lua_call(lua, seat ? 2 : 1, 0);
}

void ScriptRound::after_moves(std::span<const SeatInput> inputs) {
  run([this, &inputs](lua_State* lua) {
    set_clock(lua, now().tick);
    report_comings_and_goings(lua, inputs);
    report_regions(lua);
    report_presses(lua, inputs);
    run_timers(lua);
    report_treads(lua);
    if (now().outcome == Outcome::playing) call_hook(lua, "tick");
  });
}

void ScriptRound::report_comings_and_goings(lua_State* lua, std::span<const SeatInput> inputs) {
  for (int seat = 0; seat < std::ssize(inputs); ++seat) {
    if (seated_[seat] && inputs[seat].presence != Presence::present) {
      seated_[seat] = false;
      cameras.erase(seat);
      footings_[seat].reset();
      role_play.blindfolded[seat] = false;
      for (SeatSet& inside : inside_) inside[seat] = false;
      call_hook(lua, "leave", seat);
    }
    if (!seated_[seat] && now().players[seat].present) {
      seated_[seat] = true;
      if (seat == lead_seat_ && !rules.stage().roles.empty())
        now().standings[seat].role = lead_role;
      call_hook(lua, "join", seat);
    }
  }
}

void ScriptRound::report_regions(lua_State* lua) {
  auto inside = inside_.begin();
  for (const auto& [name, box] : rules.map().regions) {
    for (int seat = 0; seat < std::ssize(now().players); ++seat) {
      const bool is_inside =
          in_play(seat) && box.contains(block_containing(now().players[seat].body.position));
      if ((*inside)[seat] == is_inside) continue;
      (*inside)[seat] = is_inside;
      if (!push_hook(lua, is_inside ? "enter" : "exit")) continue;
      lua_pushinteger(lua, seat);
      lua_pushlstring(lua, name.data(), name.size());
      lua_call(lua, 3, 0);
    }
    ++inside;
  }
}

void ScriptRound::report_presses(lua_State* lua, std::span<const SeatInput> inputs) {
  for (int seat = 0; seat < std::ssize(inputs); ++seat) {
    bool pressed = false;
    for (const Input& step : std::span(inputs[seat].steps).first(inputs[seat].step_count)) {
      pressed |= step.interact && !interacting_[seat];
      interacting_[seat] = step.interact;
    }
    const std::optional<Vec3>& aim = inputs[seat].throw_at;
    if ((!pressed && !aim) || !in_play(seat)) continue;

    const double range = role_play.aim_range(seat);
    if (range == 0) {
      if (pressed) call_hook(lua, "interact", seat);
    } else if (!aim) {
      report_pointing(lua, seat, spot_ahead(now(), world(), seat, range));
    } else if (is_within_aim(now().players[seat], *aim, range)) {
      report_pointing(lua, seat, *aim);
    }
  }
}

void ScriptRound::report_pointing(lua_State* lua, int seat, Vec3 spot) const {
  if (!push_hook(lua, "point")) return;
  lua_pushinteger(lua, seat);
  for (int axis = 0; axis < 3; ++axis) lua_pushnumber(lua, spot[axis]);
  const int other = rival_at(state(), seat, spot);
  if (other != nobody) lua_pushinteger(lua, other);
  lua_call(lua, other != nobody ? 6 : 5, 0);
}

void ScriptRound::run_timers(lua_State* lua) {
  while (const std::optional<Timer> timer = timers.take_due(now().tick)) {
    if (const auto* change = std::get_if<Timer::SetBlock>(&timer->action)) {
      set_block(change->at, change->block);
      continue;
    }
    const int function = std::get<Timer::Function>(timer->action).reference;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
    if (timer->period_ticks == 0) luaL_unref(lua, LUA_REGISTRYINDEX, function);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, round_table_);
    lua_call(lua, 1, 0);
  }
}

void ScriptRound::set_block(BlockPos at, BlockId block) {
  machinery().set_block(at, block);
  if (machinery().changed_blocks() > max_changed_blocks)
    sandbox_.overspend(fmt::format("over {} blocks differ from the map's", max_changed_blocks));
}

void ScriptRound::report_treads(lua_State* lua) {
  if (now().outcome != Outcome::playing || !push_hook(lua, "tread")) return;
  const Stage& stage = rules.stage();
  for (int seat = 0; seat < std::ssize(footings_); ++seat) {
    const PlayerSettings& body =
        stage.roles.empty() ? stage.player : stage.roles[now().role_of(seat)].player;
    const std::optional<BlockBox> footing = footing_of(now().players[seat], body.width);
    const std::optional<BlockBox> before = std::exchange(footings_[seat], footing);
    if (!footing) continue;
    footing->for_each([&](BlockPos at) {
      if ((before && before->contains(at)) || world().solid_height(at) == 0) return;
      lua_pushvalue(lua, -2);
      lua_pushvalue(lua, -2);
      for (const int argument : {seat, at.x, at.y, at.z}) lua_pushinteger(lua, argument);
      lua_call(lua, 5, 0);
    });
  }
  lua_pop(lua, 2);
}

void ScriptRound::after_catches() {
  bool has_news = !now().events.empty() || full_meters_.any() || is_out_of_time();
  for (int seat = 0; seat < std::ssize(now().players); ++seat) has_news |= meter(seat).full();
  if (has_news) report_news();
  role_play.settle_disguises();
}

void ScriptRound::report_news() {
  run([this](lua_State* lua) {
    for (int seat = 0; seat < std::ssize(now().players) && now().outcome == Outcome::playing;
         ++seat) {
      const auto is_full = [&] { return in_play(seat) && meter(seat).full(); };
      if (is_full() && !full_meters_[seat]) call_hook(lua, "full_meter", seat);
      full_meters_[seat] = is_full();
    }
    report_events(lua);
    if (now().outcome == Outcome::playing && is_out_of_time()) call_hook(lua, "time_up");
  });
}

// The hook may cause more of them.
void ScriptRound::report_events(lua_State* lua) {
  std::size_t reported = 0;
  while (reported < now().events.size()) {
    const Event& event = now().events[reported++];
    if (event.type == EventType::script || !push_hook(lua, "event")) continue;
    push_event(lua, event);
    lua_call(lua, 2, 0);
  }
}

}  // namespace tiptoe::script
