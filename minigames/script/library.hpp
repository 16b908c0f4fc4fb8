#pragma once

#include <string>

struct lua_State;

// The parts of Lua's own library that a script has: none that reaches outside, differs between
// runs, or can work for long without paying.
namespace tiptoe::script {

void open_library(lua_State* lua);

// Each sets its functions in the table on top of the stack.
void replace_table_functions(lua_State* lua);
void replace_math_functions(lua_State* lua);
/// Sets `pairs` and `next`.
void add_ordered_iteration(lua_State* lua);

/// Replaces a function of the table on top with one that has it as its upvalue.
void wrap_function(lua_State* lua, const char* name, int (*wrapper)(lua_State*));
/// Gives the arguments to that upvalue.
int call_wrapped(lua_State* lua);

/// What `tostring` gives, which is never an address.
std::string text_of(lua_State* lua, int index);

}  // namespace tiptoe::script
