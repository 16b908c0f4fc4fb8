#pragma once

#include <functional>
#include <variant>

#include "server/tools/editor/level.hpp"

namespace tiptoe::editor {

/// The way to a value in a file, such as {"guards", 1, "patrol"}.
using Path = std::vector<std::variant<std::string, std::size_t>>;

/// What `rewrite` makes of the value at a path, which must exist.
Result<std::string> rewritten(std::string_view text, const Path& path,
                              const std::function<std::string(const config::Field&)>& rewrite);
/// Objects on the way are made if need be.
Result<std::string> with_set(std::string_view text, const Path& path, const std::string& json);

/// Applies what the page asks for: first each of "changes", and then the new "fills".
///
///     { "changes": [{ "file": "game", "path": ["sight", "range"], "set": 80 },
///                   { "path": ["objectives"], "add": [0.5, 0, 4.5] },
///                   { "path": ["guards", 1], "remove": true }],
///       "fills": [{ "from": [0, 0, 0], "to": [3, 1, 0], "block": "stone" }] }
Result<Texts> with_edit(const Paths& paths, Texts texts, const config::Field& edit);

}  // namespace tiptoe::editor
