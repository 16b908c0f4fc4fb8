#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tiptoe::config {

/// Text that changes when a file does, or when a folder's list of JSON files does. It is empty for
/// a path that does not exist.
std::string stamp_of(const std::filesystem::path& path);

using FileStamps = std::map<std::filesystem::path, std::string>;

/// In order of name, and without the hidden files that editors leave.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);
/// Those that were surely meant as JSON files, such as "a.JSON" and "a.json.txt".
std::vector<std::filesystem::path> misnamed_json_files_in(const std::filesystem::path& folder);

}  // namespace tiptoe::config
