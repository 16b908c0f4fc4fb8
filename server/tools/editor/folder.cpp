#include "server/tools/editor/folder.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/files/sources.hpp"

namespace tiptoe::editor {

namespace fs = std::filesystem;

Result<Folder> Folder::open(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  fs::path root = error ? fs::path() : fs::canonical(path, error);
  if (error) return fail(fmt::format("{}: cannot be a folder: {}", path.string(), error.message()));
  return Folder(std::move(root));
}

fs::path Folder::private_file(std::string_view name) const { return root_ / ".tiptoe-edit" / name; }

std::string Folder::name_of(const fs::path& file) const {
  return file.lexically_normal().lexically_proximate(root_).string();
}

Result<fs::path> Folder::confined(const fs::path& path) const {
  std::error_code error;
  // Twice, because the first leaves a link unfollowed that comes after "missing/..".
  fs::path target = fs::weakly_canonical(path, error);
  if (!error) target = fs::weakly_canonical(target, error);
  if (error) return fail(fmt::format("{}: cannot write it: {}", name_of(path), error.message()));
  const fs::path inside = target.lexically_relative(root_);
  if (!inside.empty() && *inside.begin() != "..") return target;
  return fail(fmt::format("{} leads to {}, and the editor writes only inside {}", name_of(path),
                          target.string(), root_.string()));
}

Result<void> Folder::make(const fs::path& folder) const {
  return confined(folder).and_then([&](const fs::path& target) -> Result<void> {
    std::error_code error;
    fs::create_directories(target, error);
    if (error) return fail(fmt::format("{}: cannot be made: {}", name_of(folder), error.message()));
    return {};
  });
}

Result<void> Folder::write(const fs::path& file, std::string_view bytes) const {
  return confined(file).and_then([&](const fs::path& target) {
    return make(target.parent_path()).and_then([&] {
      return config::write_file_atomically(target, bytes);
    });
  });
}

Result<void> Folder::write_private(std::string_view name, std::string_view bytes) const {
  if (const fs::path ignore = private_file(".gitignore"); !config::may_exist(ignore)) {
    if (auto written = write(ignore, "*\n"); !written) return written;
  }
  return write(private_file(name), bytes);
}

void Folder::remove_private(std::string_view name) const {
  const fs::path file = private_file(name);
  std::error_code already_gone;
  if (confined(file.parent_path())) fs::remove(file, already_gone);
}

Result<std::optional<std::string>> read_if_present(const fs::path& file) {
  if (!config::may_exist(file)) return std::nullopt;
  return config::read_file(file, config::Document::max_bytes).map([](std::string bytes) {
    return std::optional(std::move(bytes));
  });
}

}  // namespace tiptoe::editor
