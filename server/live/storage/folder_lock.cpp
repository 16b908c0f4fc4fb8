#include "server/live/storage/folder_lock.hpp"

#include <sys/file.h>

namespace tiptoe::storage {

tl::expected<FolderLock, std::error_code> FolderLock::take(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return tl::unexpected(error);
  FolderLock lock(opendir(folder.c_str()));
  if (!lock.folder_) return tl::unexpected(std::error_code(errno, std::generic_category()));
  // Some network file systems cannot lock a folder, which is no reason to save nothing.
  if (flock(dirfd(lock.folder_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return tl::unexpected(std::make_error_code(in_use));
  }
  return lock;
}

}  // namespace tiptoe::storage
