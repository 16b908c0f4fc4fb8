#pragma once

#include <dirent.h>

#include <filesystem>
#include <memory>
#include <tl/expected.hpp>

namespace tiptoe::storage {

/// Keeps other servers out of a data folder. The system lets go of it however the process ends, and
/// it needs no file, so it works on a full disk.
class FolderLock {
 public:
  static constexpr std::errc in_use = std::errc::operation_would_block;

  /// Makes the folder where it is missing. While another holds it, the error is `in_use`.
  static tl::expected<FolderLock, std::error_code> take(const std::filesystem::path& folder);

 private:
  explicit FolderLock(DIR* folder) : folder_(folder, closedir) {}

  std::unique_ptr<DIR, int (*)(DIR*)> folder_;
};

}  // namespace tiptoe::storage
