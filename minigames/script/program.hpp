#pragma once

#include <deque>
#include <map>

#include "common/result.hpp"
#include "minigames/minigame.hpp"
#include "minigames/script/role_sheet.hpp"

struct lua_State;

namespace tiptoe::script {

inline constexpr std::string_view type_name = "script";

/// All that a scripted game brings beside its settings and its map.
struct Source {
  std::string file;  ///< Without its folder.
  std::string text;
  Models models{};
};

/// A script, compiled, with what its table declares. It is a game type of its own.
class Program : public std::enable_shared_from_this<Program> {
 public:
  /// An error is "FILE:LINE: cause".
  static Result<std::shared_ptr<const Program>> compile(Source source);

  /// Runs the script's top level, and leaves the table that it returns on the stack.
  void push_table(lua_State* lua) const;

  Source source;
  GameType type;
  const GameType* base = nullptr;  ///< Whose rules the script adds to.
  SettingTable own_settings;       ///< Under "rules.".
  std::optional<std::string> goal;
  std::optional<std::string> meter_label;
  std::optional<std::vector<std::string>> hints;
  bool ranks_by_score = false;
  bool uses_paths = false;
  int players_needed = 1;
  std::string bots;
  std::vector<RoleSheet> roles;
  std::vector<std::string> unknown_keys;  ///< Of its table.

 private:
  void read_table(lua_State* lua);
  void read_seats(lua_State* lua);
  void read_setting(lua_State* lua, const std::string& name);
  std::string_view keep(std::string text) { return texts_.emplace_back(std::move(text)); }

  std::string bytecode_;
  std::deque<std::string> texts_;  // That the settings refer to.
};

/// The base of a script that names none: players, blocks and devices, and guards who stand still.
const GameType& plain_base();

std::shared_ptr<const Rules> make_script_rules(std::shared_ptr<const Program> program,
                                               const SettingTable& settings,
                                               std::shared_ptr<const Map> map);

}  // namespace tiptoe::script
