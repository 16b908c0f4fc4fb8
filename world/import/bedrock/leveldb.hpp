#pragma once

#include <vector>

#include "world/import/archive/file_tree.hpp"
#include "world/import/bedrock/leveldb_files.hpp"

namespace tiptoe::structures::leveldb {

/// Visits every write, in no order, in the files that the manifest of the database in `folder` says
/// are live. `folder` ends in '/'. Gives a note for each file whose last write was cut short.
std::vector<std::string> read_database(const FileTree& tree, const std::string& folder,
                                       const WriteVisitor& visit);

}  // namespace tiptoe::structures::leveldb
