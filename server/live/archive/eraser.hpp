#pragma once

#include <mutex>

#include "server/live/archive/archive.hpp"
#include "server/rounds/recording/renaming.hpp"

namespace tiptoe::replay {

class ReplayFiles;

/// Takes erased names out of recordings. It goes through the stored ones a few at a time, so that
/// new rounds are written meanwhile, and starts again after a restart unless it had got to the end.
/// It is for the writer's thread, but for `progress`.
class Eraser {
 public:
  using Done = std::function<void(EraseProgress)>;

  /// Begins a pass over the files, unless they have had one for just these erasures.
  void follow(std::shared_ptr<const storage::Erasures> erasures, const ReplayFiles& files);
  /// `done` is called when the pass has ended, or after a short wait.
  void await(Done done);
  void work(ReplayFiles& files);
  bool has_work() const { return !left_.empty(); }

  /// For what goes to the disk or to a viewer. Each gives nothing where no name had to go.
  std::optional<std::string> cleaned_block(std::string_view block,
                                           std::int64_t started_unix_ms) const;
  std::optional<std::string> cleaned_file(std::string_view file);

  /// `latest` may be newer than what it has followed.
  EraseProgress progress(const std::shared_ptr<const storage::Erasures>& latest) const;

 private:
  using Clock = std::chrono::steady_clock;

  Renamer renamer_for(std::int64_t started_unix_ms) const;
  void clean(const std::filesystem::path& file, ReplayFiles& files);
  void end_pass(ReplayFiles& files);
  void publish();

  std::shared_ptr<const storage::Erasures> erasures_ = std::make_shared<storage::Erasures>();
  PartPacker packer_;
  bool is_in_pass_ = false;
  std::vector<std::filesystem::path> left_;
  std::vector<std::filesystem::path> failed_;
  Clock::time_point next_try_{};
  int changed_ = 0;
  std::optional<std::string> problem_;
  std::vector<std::pair<Clock::time_point, Done>> waiting_;

  mutable std::mutex mutex_;
  EraseProgress published_;
  std::shared_ptr<const storage::Erasures> published_for_;
};

}  // namespace tiptoe::replay
