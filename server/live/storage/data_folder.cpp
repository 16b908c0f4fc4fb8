#include "server/live/storage/data_folder.hpp"

#include <fmt/format.h>

namespace tiptoe::storage {

Started<void> DataFolder::claim() {
  auto lock = FolderLock::take(path_);
  if (!lock) {
    if (lock.error() != FolderLock::in_use) return {};
    return fail_for_now(fmt::format(
        "another server is using the data folder {}. Stop it, or give --data another folder",
        path_.string()));
  }
  lock_ = std::move(*lock);
  const auto opened = open_database();
  if (opened || !opened.error().refused) return {};
  return fail(
      fmt::format("{}: {}. It was left as it is: move it away, or give --data another folder",
                  file().string(), opened.error().message));
}

Result<Database*> DataFolder::database() {
  if (database_ && !database_->has_moved()) return &*database_;
  database_.reset();
  lock_.reset();  // It may be on a folder that is gone.
  auto lock = FolderLock::take(path_);
  if (!lock) {
    return fail(lock.error() == FolderLock::in_use
                    ? "another server is using its folder"
                    : "cannot make its folder: " + lock.error().message());
  }
  lock_ = std::move(*lock);
  if (const auto opened = open_database(); !opened) return fail(opened.error().message);
  return &*database_;
}

tl::expected<void, OpenError> DataFolder::open_database() {
  return Database::open(path_).map([&](Database opened) {
    if (first_id_.empty()) first_id_ = opened.identity().database_id;
    was_replaced_ = opened.identity().database_id != first_id_;
    database_ = std::move(opened);
  });
}

}  // namespace tiptoe::storage
