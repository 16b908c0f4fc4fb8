#include "config/files/file_stamp.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

namespace tiptoe::config {
namespace {

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            bool (*is_wanted)(std::string_view name)) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (is_wanted(name) && !name.starts_with('.')) files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::string stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return "";
  if (S_ISDIR(status.st_mode)) {
    std::string listing = "/";
    for (const auto& file : json_files_in(path)) listing += file.filename().string() + "/";
    for (const auto& file : misnamed_json_files_in(path)) listing += file.filename().string() + "/";
    return listing;
  }
  // The status time also moves when a copy keeps the old modification time, or permissions change.
  return fmt::format("{} {} {}.{} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder) {
  return files_in(folder, [](std::string_view name) { return name.ends_with(".json"); });
}

std::vector<std::filesystem::path> misnamed_json_files_in(const std::filesystem::path& folder) {
  return files_in(folder, [](std::string_view name) {
    const auto ends_name = [&](std::string_view ending) { return name.ends_with(ending); };
    return std::ranges::any_of(std::array{".JSON", ".Json", ".jsonc", ".json5", ".json.txt"},
                               ends_name);
  });
}

}  // namespace tiptoe::config
