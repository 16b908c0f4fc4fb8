#include "config/file_stamp.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

namespace tiptoe::config {

std::string stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return "";
  if (S_ISDIR(status.st_mode)) {
    std::string listing = "/";
    for (const auto& file : json_files_in(path)) listing += file.filename().string() + "/";
    return listing;
  }
  // The status time also moves when a copy keeps the old modification time, or permissions change.
  return fmt::format("{} {} {}.{} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (name.ends_with(".json") && !name.starts_with('.')) files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace tiptoe::config
