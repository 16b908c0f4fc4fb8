#pragma once

#include "config/json/field.hpp"
#include "minigames/script/program.hpp"

namespace tiptoe::config {

/// A game's "script" and "models", compiled. Null if they have mistakes.
std::shared_ptr<const script::Program> read_script(const Field& script, const Field& models);

/// Reports the calls that would fail once they were reached.
void check_spelling(const script::Program& program, Diagnostics& diagnostics);

/// Those two members, written in place, with a comma before each.
std::string script_members(const script::Source& source);
/// The same without the script's name, which is no part of its rules.
std::string script_content(const script::Source& source);

}  // namespace tiptoe::config
