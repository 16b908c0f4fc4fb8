#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::replay {

/// The files of stored recordings. Each map has a folder named by its hash, which holds the map
/// once and each round on it as ID.replay. The files are the only index, so no crash can put one
/// out of step. For one thread.
class ReplayFiles {
 public:
  /// Says whether a round may expire, given its id and when its file last changed.
  using MayExpire = std::function<bool(const std::string&, std::filesystem::file_time_type)>;
  /// Gives other bytes for a file, or nothing to leave it.
  using Edit = std::function<std::optional<std::string>(std::string_view)>;

  /// Measures what the folder holds. It is made when it is first needed.
  explicit ReplayFiles(std::filesystem::path folder);

  /// Starts a round's file. `map_file` is called only if the map is not here yet.
  Result<void> create(const std::string& map_hash, const std::string& id, std::string_view bytes,
                      const std::function<std::string()>& map_file);
  Result<void> append(const std::string& map_hash, const std::string& id, std::string_view bytes);

  /// A round with its map, as one self-contained file. Nothing if it is not here.
  Result<std::optional<std::string>> download(const std::string& id) const;

  /// Removes the oldest rounds that may expire, and the maps that they leave unused, until no more
  /// than `target_bytes` are left. It never removes a file from a newer version. Gives their ids.
  std::vector<std::string> shrink_to(std::uint64_t target_bytes, const MayExpire& may_expire);

  std::vector<std::filesystem::path> round_files() const;
  /// All at once, and keeping its date. Says whether it changed. One that has gone is no failure.
  Result<bool> rewrite(const std::filesystem::path& file, const Edit& edit);

  /// Says which erasures all the files have had. It is kept with them, so that a folder that is
  /// restored from a backup has an old one.
  std::string erased_mark() const;
  void set_erased_mark(const std::string& mark);

  std::uint64_t bytes() const { return bytes_; }

 private:
  Result<void> write(const std::filesystem::path& file, std::string_view bytes, int open_flags);

  std::filesystem::path folder_;
  std::uint64_t bytes_ = 0;
};

}  // namespace tiptoe::replay
