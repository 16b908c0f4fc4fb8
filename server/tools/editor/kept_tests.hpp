#pragma once

#include "server/rounds/scenario/script.hpp"
#include "server/tools/editor/draft.hpp"

namespace tiptoe::editor {

/// A play expects its catches, objectives and ending, and a scene its verdict.
enum class Keepsake : std::uint8_t { play, scene };

/// Saves the level, and writes a scenario that names its game into tests/, over no other file. It
/// gives the file's path in the folder, once the scenario has been seen to pass.
Result<std::string> keep_test(const Folder& folder, Draft& draft, const std::string& title,
                              const scenario::Script& script, Keepsake kind);

}  // namespace tiptoe::editor
