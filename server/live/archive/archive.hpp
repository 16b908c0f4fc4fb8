#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <thread>

#include "config/game/game.hpp"
#include "server/base/metrics.hpp"
#include "server/live/storage/erasures.hpp"
#include "server/rounds/round_observer.hpp"

namespace tiptoe::replay {

class WriteQueue;
class ReplayWriter;

struct ArchiveOptions {
  std::filesystem::path folder;
  std::string node_id = "A";
  std::uint64_t budget_bytes = 1 << 30;
  /// Whether a leaderboard links to a recording, which the budget then spares. The writer calls it.
  std::function<bool(const std::string& id)> is_ranked{};
  /// The writer calls it for a round of which it could store nothing, and for a ranked one that
  /// grew too old.
  std::function<void(const std::string& id)> on_not_saved{};
  /// The names to keep out of recordings. The writer calls it before each piece of work.
  std::function<std::shared_ptr<const storage::Erasures>()> erasures =
      [none = std::make_shared<storage::Erasures>()] { return none; };
  /// A new recording stays at least this long, so that there is time to rank it.
  std::chrono::seconds grace{60};
  /// How much may wait for the disk. A recording that finds the queue full stops there.
  std::size_t queue_bytes = 8 << 20;
};

struct Download {
  enum class Status : std::uint8_t { found, unknown, expired, not_saved, busy, unreadable };

  Status status = Status::unknown;
  std::string bytes{};  ///< A self-contained recording.
};

/// Of the pass over the stored recordings that the latest erasure began.
struct EraseProgress {
  int changed = 0;
  std::size_t left = 0;
  std::optional<std::string> problem{};  ///< Why one of those left could not be written.
  bool is_done = true;                   ///< No file has an erased name.
};

/// A server's recordings. One thread of its own compresses and stores them, so no call waits for
/// the disk, and any thread may call. It must outlive its recorders.
class Archive {
 public:
  Archive(ArchiveOptions options, monitoring::Metrics& metrics);
  /// Stores all that is queued.
  ~Archive();
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  /// Null when the queue is full.
  std::unique_ptr<rounds::RoundObserver> record(std::shared_ptr<const config::Game> game,
                                                const RoundSetup& setup);

  /// Sees all that was recorded before the call. `done` is called once, on the writer's thread, or
  /// at once for an id that is none and when too many are waiting.
  void download(const std::string& id, std::function<void(Download)> done);

  void set_budget(std::uint64_t bytes);
  /// Recordings that are older are removed, ranked or not. With 0 none is.
  void set_max_age(std::chrono::milliseconds age);

  /// Calls `done` on the writer's thread once every erasure has reached the files, or with how far
  /// it has got in a second or two.
  void await_erasures(std::function<void(EraseProgress)> done);
  EraseProgress erase_progress() const;

  /// Why rounds are not being recorded, while that is so.
  std::optional<std::string> problem() const;

 private:
  std::string node_id_;
  std::unique_ptr<WriteQueue> queue_;
  std::unique_ptr<ReplayWriter> writer_;
  std::thread thread_;
};

}  // namespace tiptoe::replay
