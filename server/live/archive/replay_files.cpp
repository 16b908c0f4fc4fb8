#include "server/live/archive/replay_files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <vector>

#include "config/files/files.hpp"
#include "server/live/archive/replay_id.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/stored_files.hpp"

namespace tiptoe::replay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view erased_mark_name = "erased";

struct StoredRound {
  fs::file_time_type changed;
  fs::path file;
  std::uint64_t bytes = 0;
};

struct MapFolder {
  std::uint64_t map_bytes = 0;
  std::size_t rounds = 0;
};

struct Inventory {
  std::vector<StoredRound> rounds;
  std::map<fs::path, MapFolder> folders;
  std::uint64_t bytes = 0;
};

/// Empty for what is no folder or cannot be read.
std::vector<fs::path> paths_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  return paths;
}

Inventory take_inventory(const fs::path& root) {
  Inventory inventory;
  for (const fs::path& folder : paths_in(root)) {
    for (const fs::path& file : paths_in(folder)) {
      const bool is_round =
          file.extension() == recording_extension && is_replay_id(file.stem().string());
      std::error_code error;
      const std::uint64_t bytes = fs::file_size(file, error);
      if (error || (!is_round && file.filename() != stored_map_name)) continue;
      inventory.bytes += bytes;
      if (is_round) {
        inventory.rounds.push_back({fs::last_write_time(file, error), file, bytes});
        ++inventory.folders[folder].rounds;
      } else {
        inventory.folders[folder].map_bytes = bytes;
      }
    }
  }
  return inventory;
}

// A folder with the bare hash is only read: its map file numbers blocks in another order.
fs::path map_folder(const fs::path& root, const std::string& map_hash) {
  return root / (map_hash + "-2");
}

fs::path round_file(const fs::path& folder, const std::string& id) {
  return folder / (id + std::string(recording_extension));
}

tl::unexpected<Error> write_failure(const fs::path& path, std::error_code error) {
  return fail(path.string() + ": cannot be written: " + error.message());
}

}  // namespace

ReplayFiles::ReplayFiles(fs::path folder)
    : folder_(std::move(folder)), bytes_(take_inventory(folder_).bytes) {}

Result<void> ReplayFiles::create(const std::string& map_hash, const std::string& id,
                                 std::string_view bytes,
                                 const std::function<std::string()>& map_file) {
  const fs::path folder = map_folder(folder_, map_hash);
  std::error_code error;
  if (!fs::exists(folder / stored_map_name, error)) {
    fs::create_directories(folder, error);
    if (error) return write_failure(folder, error);
    const std::string map = map_file();
    if (auto written = config::write_file_atomically(folder / stored_map_name, map); !written) {
      return written;
    }
    bytes_ += map.size();
  }
  const std::uint64_t bytes_before = bytes_;
  auto written = write(round_file(folder, id), bytes, O_CREAT | O_EXCL);
  // Half an opening plays nothing.
  if (!written && fs::remove(round_file(folder, id), error)) bytes_ = bytes_before;
  return written;
}

Result<void> ReplayFiles::append(const std::string& map_hash, const std::string& id,
                                 std::string_view bytes) {
  return write(round_file(map_folder(folder_, map_hash), id), bytes, O_APPEND);
}

// The file is opened for each write, so that a thousand rooms do not hold a thousand descriptors.
Result<void> ReplayFiles::write(const fs::path& file, std::string_view bytes, int open_flags) {
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CLOEXEC | open_flags, 0644);
  if (descriptor < 0) return write_failure(file, {errno, std::generic_category()});
  int cause = 0;
  while (!bytes.empty() && cause == 0) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count > 0) {
      bytes_ += count;
      bytes.remove_prefix(count);
    } else if (count == 0 || errno != EINTR) {
      cause = count == 0 ? ENOSPC : errno;
    }
  }
  if (::close(descriptor) != 0 && cause == 0) cause = errno;
  if (cause != 0) return write_failure(file, {cause, std::generic_category()});
  return {};
}

Result<std::optional<std::string>> ReplayFiles::download(const std::string& id) const {
  if (!is_replay_id(id)) return std::nullopt;
  for (const fs::path& folder : paths_in(folder_)) {
    std::error_code ignored;
    if (!fs::exists(round_file(folder, id), ignored)) continue;
    const auto round = config::read_file(round_file(folder, id), max_recording_bytes);
    if (!round) return tl::unexpected(round.error());
    // A newer file goes out as it is, and its reader says what it needs.
    if (version_of(*round).value_or(0) > format_version) return *round;
    return with_stored_map(*round, folder);
  }
  return std::nullopt;
}

std::vector<std::string> ReplayFiles::shrink_to(std::uint64_t target_bytes,
                                                const MayExpire& may_expire) {
  std::vector<std::string> removed;
  Inventory inventory = take_inventory(folder_);
  bytes_ = inventory.bytes;
  std::ranges::sort(inventory.rounds, {}, &StoredRound::changed);
  std::error_code ignored;
  for (const StoredRound& round : inventory.rounds) {
    if (bytes_ <= target_bytes) break;
    if (!may_expire(round.file.stem().string(), round.changed) ||
        version_of(preamble_of(round.file)).value_or(0) > format_version ||
        !fs::remove(round.file, ignored)) {
      continue;
    }
    bytes_ -= round.bytes;
    removed.push_back(round.file.stem().string());
    const fs::path folder = round.file.parent_path();
    MapFolder& held = inventory.folders[folder];
    if (--held.rounds == 0 && fs::remove(folder / stored_map_name, ignored)) {
      bytes_ -= held.map_bytes;
      fs::remove(folder, ignored);
    }
  }
  return removed;
}

std::vector<fs::path> ReplayFiles::round_files() const {
  std::vector<fs::path> files;
  for (StoredRound& round : take_inventory(folder_).rounds) files.push_back(std::move(round.file));
  return files;
}

Result<bool> ReplayFiles::rewrite(const fs::path& file, const Edit& edit) {
  std::error_code error;
  const fs::file_time_type date = fs::last_write_time(file, error);
  if (error == std::errc::no_such_file_or_directory) return false;
  const Result<std::string> before = config::read_file(file, max_recording_bytes);
  if (!before) return tl::unexpected(before.error());
  const std::optional<std::string> after = edit(*before);
  if (!after) return false;
  return config::write_file_atomically(file, *after).map([&] {
    fs::last_write_time(file, date, error);
    bytes_ = bytes_ + after->size() - before->size();
    return true;
  });
}

std::string ReplayFiles::erased_mark() const {
  constexpr std::size_t max_bytes = 256;
  return config::read_file(folder_ / erased_mark_name, max_bytes).value_or("");
}

// Without the mark, the files are merely gone through once more.
void ReplayFiles::set_erased_mark(const std::string& mark) {
  static_cast<void>(config::write_file_atomically(folder_ / erased_mark_name, mark));
}

}  // namespace tiptoe::replay
