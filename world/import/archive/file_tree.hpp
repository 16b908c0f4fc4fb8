#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace tiptoe::structures {

/// A file in an archive or a folder, which is not read until it is asked for.
struct TreeFile {
  std::uint64_t size = 0;
  std::function<std::string()> load;

  /// Refuses one that is over the limit, damaged or encrypted. The cause does not name it.
  std::string read() const;
};

/// By path, with '/' between its parts. A path in an archive is only ever a key here.
using FileTree = std::map<std::string, TreeFile, std::less<>>;

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK"); }

FileTree zip_tree(std::string bytes);
FileTree folder_tree(const std::filesystem::path& folder);

/// Refuses a file that is over the limit or cannot be read.
std::string read_disk_file(const std::filesystem::path& file);

}  // namespace tiptoe::structures
