#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "server/base/start_error.hpp"
#include "server/live/storage/notebook.hpp"
#include "server/live/storage/records.hpp"

namespace tiptoe::monitoring {
struct Metrics;
}

namespace tiptoe::storage {

class StoreWorker;
struct Outbox;
struct SharedTime;

/// Best times, totals and notes, in a SQLite file with a thread of its own. Any thread may call it,
/// and no call waits for the disk. Each `done` is called once: on the store's thread, or at once
/// with an error when its queue is full.
class Store {
 public:
  template <class Value>
  using Done = std::function<void(Result<Value>)>;

  /// Opens or makes the database in `data_folder`. Fails only for a folder that another server is
  /// using, and for a file that is from a newer version or is no database of ours, and leaves those
  /// untouched. With a folder that cannot be written it opens all the same, reports the `problem`
  /// and keeps trying.
  static Started<std::unique_ptr<Store>> open(const std::filesystem::path& data_folder,
                                              monitoring::Metrics& metrics);
  /// Finishes all that is queued.
  ~Store();

  /// Give it every round, won or lost. `done`, which may be empty, gets a Placing only once the
  /// result is on the disk. After an error the result is kept in memory and tried again.
  void record(RoundResult result, Done<Placing> done);

  /// Takes a result that was given to `record` with an id, now with other `names` in the same
  /// order, and ranks it afresh. The round does not count again. A time or a name that an operator
  /// has removed meanwhile stays removed. `done` is as for `record`.
  void rename(RoundResult result, Done<Placing> done);

  void board(BoardKey key, const Done<Board>& done);
  void boards(const Done<std::vector<BoardSummary>>& done);
  void totals(const Done<std::vector<GameTotals>>& done);

  /// These give how many results they changed.
  void remove_time(std::string result_id, const Done<int>& done);
  /// Erases it from the times and the notes, in any letter case. Only each party's best is kept.
  void remove_name(std::string name, const Done<int>& done);
  /// Times that are older are removed from now on. With 0 none is.
  void set_max_age(std::chrono::milliseconds age);
  /// Results that come within this time of a commit wait for its end, or for a query, and then
  /// share one commit. It is 0 at first.
  void set_commit_gap(std::chrono::milliseconds gap);

  Notebook& notes();
  /// For whoever must know that a note has reached the disk.
  void save_notes(const Done<void>& done);

  /// For a cluster: up to `limit` changes that follow `after_number`, and other nodes' times.
  void outbox(std::int64_t after_number, int limit, const Done<Outbox>& done);
  void merge(std::vector<SharedTime> times, const Done<int>& done);

  /// Whether a leaderboard links to this recording, or may once its result is saved, so that it
  /// must not expire. True of all of them while the database cannot be read.
  bool keeps_replay(const std::string& replay_id) const;
  /// The recording was not stored, so no time may link to it, whether it is saved yet or not.
  void forget_replay(const std::string& replay_id);

  /// Why results are not being saved, or earlier ones are missing, while that is so.
  std::optional<std::string> problem() const;

 private:
  explicit Store(std::unique_ptr<StoreWorker> worker);

  std::unique_ptr<StoreWorker> worker_;
};

}  // namespace tiptoe::storage
