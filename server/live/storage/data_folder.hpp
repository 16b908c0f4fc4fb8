#pragma once

#include <optional>

#include "server/base/start_error.hpp"
#include "server/live/storage/database.hpp"
#include "server/live/storage/folder_lock.hpp"

namespace tiptoe::storage {

/// A running server's hold on its database, through a folder that may fill, vanish or be replaced.
/// For one thread at a time.
class DataFolder {
 public:
  explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// Fails only if the server must not start here. `database` reports every other trouble.
  Started<void> claim();

  /// Opens it anew after `close`, and when its file is no longer the one in the folder.
  Result<Database*> database();
  void close() { database_.reset(); }

  std::filesystem::path file() const { return database_file(path_); }
  /// Whether another database has taken the place of the first.
  bool was_replaced() const { return was_replaced_; }

 private:
  tl::expected<void, OpenError> open_database();

  std::filesystem::path path_;
  std::optional<FolderLock> lock_;
  std::optional<Database> database_;
  std::string first_id_;
  bool was_replaced_ = false;
};

}  // namespace tiptoe::storage
