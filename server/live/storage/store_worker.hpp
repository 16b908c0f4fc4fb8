#pragma once

#include <atomic>
#include <condition_variable>
#include <thread>

#include "server/live/storage/data_folder.hpp"
#include "server/live/storage/finish_dates.hpp"
#include "server/live/storage/outbox.hpp"
#include "server/live/storage/replay_links.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::storage {

/// A Store's thread, its queues and what it remembers between one write and the next.
class StoreWorker {
 public:
  template <class Value>
  using Done = Store::Done<Value>;

  StoreWorker(DataFolder folder, monitoring::Metrics& metrics);

  // For any thread.

  void submit(Entry entry, Done<Placing> done);
  template <class Value>
  void ask(std::function<Result<Value>(Database&)> query, const Done<Value>& done) {
    const bool queued = enqueue([this, query = std::move(query), done] {
      done(connect().and_then([&](Database* database) { return query(*database); }));
    });
    if (!queued) done(fail("the database is busy"));
  }
  Notebook& notes() { return notes_; }
  void set_max_age(std::chrono::milliseconds age) { max_age_ms_ = age.count(); }
  void set_commit_gap(std::chrono::milliseconds gap) { commit_gap_ms_ = gap.count(); }
  bool keeps_replay(const std::string& replay_id) const { return links_.must_keep(replay_id); }
  void forget_replay(const std::string& replay_id);
  std::optional<std::string> problem() const;

  // For a query to call.

  Result<Board> board(Database& database, const BoardKey& key);
  Result<int> remove_time(Database& database, const std::string& result_id);
  Result<int> remove_name(Database& database, const std::string& name);
  Result<int> merge(Database& database, std::span<const SharedTime> times);
  /// Gives how many times a new erasure changed.
  Result<int> keep_notes();

 private:
  struct Submission {
    Entry entry;
    Done<Placing> done;
  };

  bool enqueue(std::function<void()> query);
  void run(const std::stop_token& stop);
  Result<Database*> connect();
  void save(std::vector<Submission> fresh);
  void do_chores();
  void unlink_lost_replays();
  void note_ranked_replays();
  void note_ranked_replays(const std::vector<BoardKey>& changed);
  void note_replacement();
  void note_failure(const Error& error);
  void note_recovery();

  // Only the thread uses these.
  DataFolder folder_;
  std::vector<Entry> unsaved_;
  std::optional<std::uint64_t> kept_version_;  ///< Of the notebook, as the disk has it.
  std::shared_ptr<const Erasures> kept_erasures_;

  monitoring::Metrics& metrics_;
  ReplayLinks links_;
  Notebook notes_;
  std::atomic<std::int64_t> max_age_ms_ = 0;
  std::atomic<std::int64_t> commit_gap_ms_ = 0;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Submission> queued_results_;
  std::vector<std::function<void()>> queued_queries_;
  bool replay_was_lost_ = false;
  FinishDates dates_;
  // Only the thread changes these, so it reads them without the lock.
  std::optional<std::string> problem_;
  std::optional<std::string> loss_;

  std::jthread thread_;  // Last, so that it has ended before the rest is destroyed.
};

}  // namespace tiptoe::storage
