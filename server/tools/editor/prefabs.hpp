#pragma once

#include "server/tools/editor/draft.hpp"
#include "server/tools/editor/upload.hpp"

namespace tiptoe::editor {

/// A prefab's blocks round its own origin, for the page to hold over the map: a JSON list of fills.
Result<std::string> prefab_json(const Level& level, const std::string& name);

struct NewPrefab {
  std::string name;
  std::vector<std::string> notes;  ///< What was approximated or left out.
};

/// Copies a structure file, or the chosen part of an archive or a world, into the folder over no
/// other file, and gives the map a prefab that places it.
Result<NewPrefab> add_structure(const Folder& folder, Draft& draft, const Upload& upload);

}  // namespace tiptoe::editor
