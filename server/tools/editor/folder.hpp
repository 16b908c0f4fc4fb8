#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::editor {

/// The config folder that is being edited. Every write goes through it, and stays inside it.
class Folder {
 public:
  /// Makes it if need be.
  static Result<Folder> open(const std::filesystem::path& path);

  const std::filesystem::path& root() const { return root_; }
  /// Where the editor keeps a file of its own.
  std::filesystem::path private_file(std::string_view name) const;
  /// For messages: "maps/yard.json".
  std::string name_of(const std::filesystem::path& file) const;

  /// Where a path leads once its links are followed, which must be inside.
  Result<std::filesystem::path> confined(const std::filesystem::path& path) const;
  Result<void> make(const std::filesystem::path& folder) const;
  /// Atomically, making any folders on the way.
  Result<void> write(const std::filesystem::path& file, std::string_view bytes) const;
  Result<void> write_private(std::string_view name, std::string_view bytes) const;
  void remove_private(std::string_view name) const;

 private:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}

  std::filesystem::path root_;
};

/// Nothing where there is no such file.
Result<std::optional<std::string>> read_if_present(const std::filesystem::path& file);

}  // namespace tiptoe::editor
