#pragma once

#include "world/import/archive/file_tree.hpp"

namespace tiptoe::structures {

struct ChosenEntry {
  /// Of a structure file, or of a world's folder, which is empty or ends in '/'.
  std::string path;
  bool is_world = false;
};

/// The world or the structure whose path is `wanted` or ends in it. With none wanted: the only
/// world, or else the only structure. A refusal lists what there is to choose from.
///
/// It adds the files of any archives in the tree, such as an add-on's packs, as if those were
/// folders.
ChosenEntry choose_entry(FileTree& tree, std::string_view wanted);

}  // namespace tiptoe::structures
