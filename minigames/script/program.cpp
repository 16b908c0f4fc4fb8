#include "minigames/script/program.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include "minigames/script/api.hpp"
#include "minigames/script/members.hpp"
#include "minigames/script/sandbox.hpp"

namespace tiptoe::script {
namespace {

constexpr std::size_t max_own_settings = 64;

int append_bytecode(lua_State* /*lua*/, const void* bytes, std::size_t count, void* bytecode) {
  static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), count);
  return 0;
}

bool is_setting_name(std::string_view name) {
  return !name.empty() && name.size() <= 40 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

}  // namespace

Result<std::shared_ptr<const Program>> Program::compile(Source source) {
  auto program = std::make_shared<Program>();
  program->source = std::move(source);
  Random random(0);
  Sandbox sandbox(program->source.file, random, [](const std::string& /*line*/) {});
  const auto& fault = sandbox.run([&program](lua_State* lua) {
    const Source& own = program->source;
    if (luaL_loadbufferx(lua, own.text.data(), own.text.size(), ("=" + own.file).c_str(), "t") !=
        LUA_OK)
      lua_error(lua);
    lua_dump(lua, append_bytecode, &program->bytecode_, 0);
    program->push_table(lua);
    program->read_table(lua);
  });
  if (fault) return fail(fault->message);

  const Program* self = program.get();
  program->type = {
      .name = type_name,
      .default_map = self->base->default_map,
      .guard_states = self->base->guard_states,
      .default_settings =
          [self] {
            SettingTable table = self->own_settings;
            std::ranges::copy(self->base->default_settings(), std::back_inserter(table));
            return table;
          },
      .make_rules =
          [self](const SettingTable& settings, std::shared_ptr<const Map> map) {
            return make_script_rules(self->shared_from_this(), settings, std::move(map));
          }};
  return program;
}

void Program::push_table(lua_State* lua) const {
  if (luaL_loadbufferx(lua, bytecode_.data(), bytecode_.size(), "", "b") != LUA_OK) lua_error(lua);
  lua_call(lua, 0, 1);
  if (!lua_istable(lua, -1))
    luaL_error(lua, "a script must end by returning a table, such as: return { tick = tick }");
}

void Program::read_table(lua_State* lua) {
  const Members table{lua, ""};
  for (const std::string& key : table.keys()) {
    const auto is_named = [&](const Entry& entry) { return entry.name == key; };
    if (std::ranges::any_of(hooks(), is_named)) {
      if (table.push(key.c_str(), LUA_TFUNCTION)) lua_pop(lua, 1);
    } else if (std::ranges::none_of(declarations(), is_named)) {
      unknown_keys.push_back(key);
    }
  }
  const std::optional<std::string> base_name = table.text("base");
  base = base_name ? find_game_type(*base_name) : &plain_base();
  if (base == nullptr)
    luaL_error(lua, R"(base must be "azrael_sneak", "vault" or "statues", or be left out)");
  goal = table.text("goal");
  meter_label = table.text("meter_label");
  hints = table.texts("hints");
  uses_paths = table.flag("uses_paths");
  const std::string ranking = table.text("ranking").value_or("time");
  ranks_by_score = ranking == "score";
  if (!ranks_by_score && ranking != "time") luaL_error(lua, R"(ranking must be "time" or "score")");
  read_seats(lua);

  if (!table.push("settings", LUA_TTABLE)) return;
  const Members settings{lua, "settings."};
  for (const std::string& name : settings.keys()) {
    if (!is_setting_name(name) || own_settings.size() == max_own_settings)
      luaL_error(
          lua, "settings.%s: there may be 64 settings, named with up to 40 of a to z, 0 to 9 and _",
          name.c_str());
    settings.push(name.c_str(), LUA_TTABLE);
    read_setting(lua, name);
    lua_pop(lua, 1);
  }
}

void Program::read_seats(lua_State* lua) {
  const Members table{lua, ""};
  const double needed = table.number("players_needed", 1);
  players_needed = static_cast<int>(needed);
  if (players_needed != needed || needed < 1 || needed > RoundSetup::max_seats)
    luaL_error(lua, "players_needed must be a whole number from 1 to %d", RoundSetup::max_seats);
  bots = table.text("bots").value_or("");
  if (!bots.empty() && bots != "tag" && bots != "crumble" && bots != "hide_and_seek")
    luaL_error(lua, R"(bots must be "tag", "crumble" or "hide_and_seek", or be left out)");
  roles = read_roles(lua);
}

void Program::read_setting(lua_State* lua, const std::string& name) {
  const Members entry{lua, fmt::format("settings.{}.", name)};
  Setting setting{.key = keep("rules." + name),
                  .allowed = {entry.number("min", -Members::widest_number),
                              entry.number("max", Members::widest_number)},
                  .unit = keep(entry.text("unit").value_or("")),
                  .help = keep(entry.text("help").value_or(""))};
  const int kind = lua_getfield(lua, -1, "default");
  lua_pop(lua, 1);
  bool is_allowed = true;
  if (kind == LUA_TBOOLEAN) {
    setting.value = entry.flag("default");
  } else if (kind == LUA_TNUMBER) {
    const double value = entry.number("default", 0);
    setting.value =
        entry.flag("whole") ? SettingValue(static_cast<std::int64_t>(value)) : SettingValue(value);
    is_allowed = setting.allowed.min <= value && value <= setting.allowed.max;
  } else if (kind == LUA_TSTRING) {
    const std::string value = entry.text("default").value_or("");
    for (std::string& choice : entry.texts("choices").value_or(std::vector<std::string>{}))
      setting.choices.push_back(keep(std::move(choice)));
    is_allowed = setting.choices.empty() || std::ranges::count(setting.choices, value) > 0;
    setting.value = value;
  } else {
    luaL_error(lua, "settings.%s needs a default: a number, a text or a boolean", name.c_str());
  }
  if (!is_allowed) luaL_error(lua, "settings.%s does not allow its own default", name.c_str());
  own_settings.push_back(std::move(setting));
}

}  // namespace tiptoe::script
