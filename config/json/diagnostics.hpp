#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "config/files/file_stamp.hpp"

namespace tiptoe::config {

/// What one load finds, over any number of files, so that all mistakes are reported at once.
class Diagnostics {
 public:
  static constexpr std::size_t max_listed = 100;

  /// A whole line, its place included. Field::reject words one for a value.
  void add(std::string mistake);
  /// Something worth knowing that stops nothing, such as a block that an import approximated.
  void note(std::string remark);
  /// Something that is written down but has no effect, or not the one that it seems to have.
  void warn(std::string warning);
  /// Call it before reading a file, or on finding it absent, so that a change causes a reload.
  void depend_on(const std::filesystem::path& path);
  /// Adds all that another has found.
  void include(const Diagnostics& other);

  bool ok() const { return count_ == 0; }
  std::size_t count() const { return count_; }
  bool is_full() const { return mistakes_.size() == max_listed; }
  /// Every mistake, one to a line.
  tl::unexpected<Error> failure() const;
  const std::vector<std::string>& notes() const { return notes_; }
  const std::vector<std::string>& warnings() const { return warnings_; }
  const FileStamps& dependencies() const { return dependencies_; }

 private:
  std::size_t count_ = 0;
  std::vector<std::string> mistakes_;
  std::vector<std::string> notes_;
  std::vector<std::string> warnings_;
  FileStamps dependencies_;
};

}  // namespace tiptoe::config
