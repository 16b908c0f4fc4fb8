#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

struct lua_State;

// The one declaration of what a script can use. The calls, their reference, the annotations for
// editors and the search for misspelt calls all come from it.
namespace tiptoe::script {

/// A hook, a key of a script's table or a field. `type` is in the words of Lua's language server,
/// and for a hook is the parameters after `round`.
struct Entry {
  std::string_view name;
  std::string_view type;
  std::string_view help;
};

struct Method {
  std::string_view name;
  std::string_view parameters;  ///< Such as "player: integer, share?: number".
  std::string_view returns;
  std::string_view help;
  int (*function)(lua_State*);
};

struct MethodGroup {
  std::string_view title;
  std::span<const Method> methods;
};

std::span<const Entry> hooks();
std::span<const Entry> declarations();
std::span<const Entry> role_fields();
std::span<const MethodGroup> method_groups();
/// Of all groups.
std::span<const Method> methods();

/// docs/lua-api.md.
std::string api_reference();
/// A file for Lua's language server.
std::string api_annotations();

/// As an integer where it is whole, so that it is written without a point.
void push_number(lua_State* lua, double number);

}  // namespace tiptoe::script
