#pragma once

#include <optional>
#include <string>
#include <vector>

#include "minigames/settings/setting.hpp"

struct lua_State;

namespace tiptoe::script {

/// Reads the members of the table on top of the stack, and raises a Lua error at a wrong one.
struct Members {
  static constexpr double widest_number = 1e9;

  lua_State* lua;
  std::string owner;  ///< Stands before a key in messages, such as "settings.".

  /// Pushes the member, unless it is nil.
  bool push(const char* key, int type) const;
  std::optional<std::string> text(const char* key) const;
  std::optional<std::vector<std::string>> texts(const char* key) const;
  double number(const char* key, double otherwise) const;
  double number(const char* key, double otherwise, Interval allowed) const;
  bool flag(const char* key) const;
  /// Those that are texts, in order.
  std::vector<std::string> keys() const;
  void expect_only(const std::vector<std::string_view>& known) const;
};

}  // namespace tiptoe::script
