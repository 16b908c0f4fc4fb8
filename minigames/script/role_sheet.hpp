#pragma once

#include "minigames/minigame.hpp"
#include "minigames/stealth/camera.hpp"

struct lua_State;

namespace tiptoe::script {

/// A role as a script declares it, before there is a map or a game file.
struct RoleSheet {
  std::string name;
  std::string title;
  std::optional<std::string> goal;
  std::optional<std::vector<std::string>> hints;
  std::optional<std::string> meter_label;
  SettingTable player;  ///< Only those that it changes.
  std::optional<OverheadCamera> camera;
  bool sees_only_its_screen = false;
  double aim_range = 0;
  std::vector<std::string> disguises;
  double settle_seconds = 1;

  /// What it leaves out comes from `stage`.
  Role role_on(const Stage& stage, const Map& map) const;
  std::vector<MapProblem> problems_on(const Map& map) const;
};

/// The `roles` of the table on top of the stack. It raises a Lua error at a mistake.
std::vector<RoleSheet> read_roles(lua_State* lua);

}  // namespace tiptoe::script
