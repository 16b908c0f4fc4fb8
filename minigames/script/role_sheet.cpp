#include "minigames/script/role_sheet.hpp"

#include <fmt/format.h>

#include <lua.hpp>

#include "minigames/script/api.hpp"
#include "minigames/script/members.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::script {
namespace {

constexpr int max_roles = 8;

SettingTable read_body(const Members& role) {
  if (!role.push("player", LUA_TTABLE)) return {};
  const Members body{role.lua, role.owner + "player."};
  const std::vector<std::string> given = body.keys();
  SettingTable changed;
  std::vector<std::string_view> known;
  for (Setting& setting : table_of<PlayerSettings>()) {
    const std::string name(known.emplace_back(setting.key.substr(setting.key.find('.') + 1)));
    if (std::ranges::count(given, name) == 0) continue;
    setting.value = body.number(name.c_str(), 0, setting.allowed);
    changed.push_back(std::move(setting));
  }
  body.expect_only(known);
  lua_pop(role.lua, 1);
  return changed;
}

std::optional<OverheadCamera> read_camera(const Members& role) {
  if (!role.push("camera", LUA_TTABLE)) return std::nullopt;
  const Members camera{role.lua, role.owner + "camera."};
  camera.expect_only({"distance", "tilt_deg"});
  // A view of one block keeps the player in the middle, right up to the map's edge.
  const OverheadCamera found{.view_width = 1,
                             .view_depth = 1,
                             .tilt_deg = camera.number("tilt_deg", 60, {20, 85}),
                             .distance_scale = camera.number("distance", 14, {2, 100}),
                             .follows_height = true};
  lua_pop(role.lua, 1);
  return found;
}

RoleSheet read_role(const Members& role) {
  std::vector<std::string_view> known;
  for (const Entry& field : role_fields()) known.push_back(field.name);
  role.expect_only(known);

  const std::string name = role.text("name").value_or("");
  const std::string sees = role.text("sees").value_or("all");
  RoleSheet sheet{.name = name,
                  .title = role.text("title").value_or(name),
                  .goal = role.text("goal"),
                  .hints = role.texts("hints"),
                  .meter_label = role.text("meter_label"),
                  .player = read_body(role),
                  .camera = read_camera(role),
                  .sees_only_its_screen = sees == "screen",
                  .aim_range = role.number("aim_range", 0, {0, 100}),
                  .disguises = role.texts("disguises").value_or(std::vector<std::string>{}),
                  .settle_seconds = role.number("settle_seconds", 1, {0, 600})};
  if (name.empty()) luaL_error(role.lua, "%sname is missing", role.owner.c_str());
  if (sees != "all" && !(sheet.sees_only_its_screen && sheet.camera))
    luaL_error(role.lua, R"(%ssees must be "all", or "screen" with a camera)", role.owner.c_str());
  return sheet;
}

/// A disguise is drawn as a whole cube, and is stood on once it has settled.
std::optional<BlockId> disguise_named(const Map& map, std::string_view name) {
  const std::optional<BlockId> block = map.world.blocks().find(name);
  if (!block) return std::nullopt;
  const BlockType& type = map.world.blocks()[*block];
  const bool is_whole = type.shape == BlockShape::cube && type.halves == 0 && type.stops_movement;
  return is_whole ? block : std::nullopt;
}

}  // namespace

Role RoleSheet::role_on(const Stage& stage, const Map& map) const {
  Role role{.name = name,
            .title = title,
            .goal = goal.value_or(stage.goal),
            .hints = hints.value_or(stage.hints),
            .meter_label = meter_label.value_or(stage.meter_label),
            .player = stage.player,
            .framing = camera ? Framing::shoulder : stage.framing,
            .aim_range = aim_range};
  SettingBinder changes(&player);
  role.player.declare(changes);
  for (const std::string& disguise : disguises)
    role.disguises.push_back(disguise_named(map, disguise).value_or(air_block));
  return role;
}

std::vector<MapProblem> RoleSheet::problems_on(const Map& map) const {
  std::vector<MapProblem> found;
  for (const std::string& disguise : disguises) {
    if (disguise_named(map, disguise)) continue;
    found.push_back(
        {"palette",
         fmt::format(
             R"(the role "{}" may look like "{}", which must be a whole, solid block of this map)",
             name, disguise),
         true});
  }
  return found;
}

std::vector<RoleSheet> read_roles(lua_State* lua) {
  if (!Members{lua, ""}.push("roles", LUA_TTABLE)) return {};
  std::vector<RoleSheet> sheets;
  for (int place = 1; place <= max_roles + 1 && lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place) {
    if (!lua_istable(lua, -1)) luaL_error(lua, "roles[%d] must be a table", place);
    RoleSheet sheet = read_role({lua, fmt::format("roles[{}].", place)});
    if (std::ranges::count(sheets, sheet.name, &RoleSheet::name) > 0)
      luaL_error(lua, "roles[%d] has the name of an earlier one", place);
    sheets.push_back(std::move(sheet));
    lua_pop(lua, 1);
  }
  if (sheets.size() < 2 || sheets.size() > max_roles)
    luaL_error(lua, "roles must be a list of 2 to %d", max_roles);
  lua_pop(lua, 2);
  return sheets;
}

}  // namespace tiptoe::script
