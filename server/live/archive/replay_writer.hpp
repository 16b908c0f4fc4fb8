#pragma once

#include <atomic>
#include <deque>
#include <map>

#include "server/live/archive/eraser.hpp"
#include "server/live/archive/replay_files.hpp"
#include "server/live/archive/write_queue.hpp"
#include "server/rounds/recording/parts.hpp"

namespace tiptoe::replay {

/// The writer thread's work: it packs what the queue brings, shelves it, keeps to the disk budget,
/// erases names and answers downloads.
class ReplayWriter {
 public:
  ReplayWriter(ArchiveOptions options, monitoring::Metrics& metrics);

  /// Returns once the queue is closed and empty.
  void work(WriteQueue& queue);

  /// Any thread may call these four.
  void set_budget(std::uint64_t bytes) { budget_bytes_ = bytes; }
  void set_max_age(std::chrono::milliseconds age) { max_age_ = age; }
  EraseProgress erase_progress() const { return eraser_.progress(options_.erasures()); }
  std::optional<std::string> problem() const;

 private:
  using Clock = std::chrono::steady_clock;

  void handle(const WriteQueue::Batch& batch);
  void open(const std::shared_ptr<const OpenRound>& round);
  void append(const OpenRound& round, PartKind kind, std::string_view content);
  void keep_to_budget();
  void remove_old_rounds();
  Download find(const std::string& id);
  void report(const std::string& problem);
  void clear_problem();

  ArchiveOptions options_;
  monitoring::Metrics& metrics_;
  std::atomic<std::uint64_t> budget_bytes_;
  std::atomic<std::chrono::milliseconds> max_age_{};
  std::optional<ReplayFiles> files_;
  Eraser eraser_;
  PartPacker packer_;
  /// The rounds whose files take more parts. One whose recorder is gone has expired here.
  std::map<std::string, std::weak_ptr<const OpenRound>> open_rounds_;
  std::deque<std::string> unsaved_ids_;
  Clock::time_point next_sweep_{};
  std::optional<Clock::time_point> last_aging_;
  Clock::time_point next_log_line_{};
  bool problem_is_logged_ = false;

  mutable std::mutex problem_mutex_;
  std::optional<std::string> problem_;
};

}  // namespace tiptoe::replay
