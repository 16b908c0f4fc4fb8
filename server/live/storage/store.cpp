#include "server/live/storage/store.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "server/base/log.hpp"
#include "server/base/metrics.hpp"
#include "server/base/secrets.hpp"
#include "server/live/storage/data_folder.hpp"
#include "server/live/storage/finish_dates.hpp"
#include "server/live/storage/outbox.hpp"
#include "server/live/storage/replay_links.hpp"

namespace tiptoe::storage {
namespace {

constexpr std::size_t max_queued_queries = 256;
constexpr std::int64_t max_waiting_results = 10'000;
constexpr int max_kept_replays = 2000;
constexpr std::chrono::seconds retry_interval{5};

std::string new_result_id() {
  return fmt::format("{:016x}{:016x}", secure_random(), secure_random());
}

std::int64_t now_unix_ms() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

}  // namespace

class Store::Worker {
 public:
  Worker(DataFolder folder, monitoring::Metrics& metrics)
      : folder_(std::move(folder)), metrics_(metrics) {
    metrics_.storage_errors.declare("database");
    save({});
    note_ranked_replays();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void submit(Entry entry, Done<Placing> done) {
    {
      const std::scoped_lock lock(mutex_);
      if (entry.result.finished_unix_ms == 0)
        entry.result.finished_unix_ms = dates_.next(now_unix_ms());
      if (metrics_.results_waiting.value() < max_waiting_results) {
        metrics_.results_waiting.add(1);
        if (entry.result.won) links_.hold(entry.result.replay_id);
        queued_results_.push_back({std::move(entry), std::move(done)});
        wake_.notify_one();
        return;
      }
    }
    metrics_.storage_errors.add("database");
    if (done) done(fail("too many results are waiting to be saved"));
  }

  template <class Value>
  void ask(std::function<Result<Value>(Database&)> query, Done<Value> done) {
    {
      const std::scoped_lock lock(mutex_);
      if (queued_queries_.size() < max_queued_queries) {
        queued_queries_.emplace_back([this, query = std::move(query), done = std::move(done)] {
          done(connect().and_then([&](Database* database) { return query(*database); }));
        });
        wake_.notify_one();
        return;
      }
    }
    done(fail("the database is busy"));
  }

  void change(std::function<Result<int>(Database&)> edit, Done<int> done) {
    const auto edit_and_note = [this, edit = std::move(edit)](Database& database) {
      auto changed = edit(database);
      note_ranked_replays();
      return changed;
    };
    ask<int>(edit_and_note, std::move(done));
  }

  bool keeps_replay(const std::string& replay_id) const { return links_.must_keep(replay_id); }

  void forget_replay(const std::string& replay_id) {
    links_.note_lost(replay_id);
    const std::scoped_lock lock(mutex_);
    replay_was_lost_ = true;
    wake_.notify_one();
  }

  std::optional<std::string> problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_ ? problem_ : loss_;
  }

 private:
  struct Submission {
    Entry entry;
    Done<Placing> done;
  };

  void run(const std::stop_token& stop) {
    auto next_retry = std::chrono::steady_clock::now() + retry_interval;
    for (bool last_pass = false; !last_pass;) {
      std::unique_lock lock(mutex_);
      wake_.wait_until(lock, stop, next_retry, [&] {
        return !queued_results_.empty() || !queued_queries_.empty() || replay_was_lost_;
      });
      last_pass = stop.stop_requested();
      auto results = std::exchange(queued_results_, {});
      const auto queries = std::exchange(queued_queries_, {});
      const bool mend_links = std::exchange(replay_was_lost_, false);
      lock.unlock();

      const auto now = std::chrono::steady_clock::now();
      const bool retry_due = last_pass || now >= next_retry;
      if (retry_due) next_retry = now + retry_interval;
      if (!results.empty() || (retry_due && problem_)) save(std::move(results));
      if (mend_links || retry_due) unlink_lost_replays();
      for (const auto& query : queries) query();
    }
    if (!unsaved_.empty()) log::error("{} results were never saved", unsaved_.size());
  }

  Result<Database*> connect() {
    auto database = folder_.database();
    if (folder_.was_replaced() != loss_.has_value()) note_replacement();
    return database;
  }

  /// Results that arrive during one write share the next, so a slow disk costs no throughput.
  void save(std::vector<Submission> fresh) {
    const std::size_t first_fresh = unsaved_.size();
    for (Submission& submission : fresh) unsaved_.push_back(std::move(submission.entry));
    for (auto& [result, renamed] : unsaved_) {
      if (!result.won || !links_.is_lost(result.replay_id)) continue;
      links_.release(std::exchange(result.replay_id, ""));
    }

    const auto placings =
        connect().and_then([&](Database* database) { return database->save(unsaved_); });
    if (placings) {
      metrics_.results_waiting.add(-std::ssize(unsaved_));
      if (problem_ || std::ranges::any_of(*placings, &Placing::rank) ||
          std::ranges::any_of(unsaved_, &Entry::renamed)) {
        note_ranked_replays();
      }
      for (const auto& [result, renamed] : std::exchange(unsaved_, {})) {
        if (result.won) links_.release(result.replay_id);
      }
      note_recovery();
    } else {
      folder_.close();  // It may be mended before the next try.
      note_failure(placings.error());
    }
    for (std::size_t index = 0; index < fresh.size(); ++index) {
      if (!fresh[index].done) continue;
      fresh[index].done(placings.map([&](const auto& all) { return all[first_fresh + index]; }));
    }
  }

  /// For a loss that became known only after its result was saved.
  void unlink_lost_replays() {
    const std::vector<std::string> broken = links_.broken();
    if (broken.empty()) return;
    const auto unlinked =
        connect().and_then([&](Database* database) { return database->unlink_replays(broken); });
    unlinked ? note_ranked_replays() : note_failure(unlinked.error());
  }

  void note_ranked_replays() {
    auto ranked = connect().and_then(
        [](Database* database) { return database->ranked_replays(max_kept_replays); });
    links_.set_ranked(ranked ? std::optional(std::move(*ranked)) : std::nullopt);
  }

  void note_replacement() {
    const std::scoped_lock lock(mutex_);
    loss_.reset();
    if (!folder_.was_replaced()) return log::info("{} is back", folder_.file().string());
    metrics_.storage_errors.add("database");
    loss_ = fmt::format(
        "{} was deleted or replaced while the server ran. The file that is there now takes new "
        "results, but lacks the earlier times and totals: stop the server to restore a backup",
        folder_.file().string());
    log::error("{}", *loss_);
  }

  void note_failure(const Error& error) {
    metrics_.storage_errors.add("database");
    std::string text = fmt::format("cannot write {}: {}", folder_.file().string(), error.message);
    const std::scoped_lock lock(mutex_);
    if (problem_ != text) log::error("{}; play goes on, and results wait in memory", text);
    problem_ = std::move(text);
  }

  void note_recovery() {
    const std::scoped_lock lock(mutex_);
    if (problem_) log::info("results are being saved again");
    problem_.reset();
  }

  // Only the thread uses these.
  DataFolder folder_;
  std::vector<Entry> unsaved_;

  monitoring::Metrics& metrics_;
  ReplayLinks links_;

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

Started<std::unique_ptr<Store>> Store::open(const std::filesystem::path& data_folder,
                                            monitoring::Metrics& metrics) {
  DataFolder folder(data_folder);
  if (const auto claimed = folder.claim(); !claimed) return tl::unexpected(claimed.error());
  return std::unique_ptr<Store>(new Store(std::make_unique<Worker>(std::move(folder), metrics)));
}

Store::Store(std::unique_ptr<Worker> worker) : worker_(std::move(worker)) {}
Store::~Store() = default;

void Store::record(RoundResult result, Done<Placing> done) {
  if (result.id.empty()) result.id = new_result_id();
  worker_->submit({std::move(result)}, std::move(done));
}

void Store::rename(RoundResult result, Done<Placing> done) {
  if (result.id.empty()) {
    if (done) done(fail("a result without an id cannot be renamed"));
    return;
  }
  worker_->submit({.result = std::move(result), .renamed = true}, std::move(done));
}

void Store::board(BoardKey key, Done<Board> done) {
  worker_->ask<Board>([key = std::move(key)](Database& database) { return database.board(key); },
                      std::move(done));
}

void Store::boards(Done<std::vector<BoardSummary>> done) {
  worker_->ask<std::vector<BoardSummary>>(&Database::boards, std::move(done));
}

void Store::totals(Done<std::vector<GameTotals>> done) {
  worker_->ask<std::vector<GameTotals>>(&Database::totals, std::move(done));
}

void Store::remove_time(std::string result_id, Done<int> done) {
  worker_->change(
      [id = std::move(result_id)](Database& database) { return database.remove_time(id); },
      std::move(done));
}

void Store::remove_name(std::string name, Done<int> done) {
  worker_->change(
      [name = std::move(name)](Database& database) { return database.remove_name(name); },
      std::move(done));
}

void Store::outbox(std::int64_t after_number, int limit, Done<Outbox> done) {
  worker_->ask<Outbox>([=](Database& database) { return database.outbox(after_number, limit); },
                       std::move(done));
}

void Store::merge(std::vector<SharedTime> times, Done<int> done) {
  worker_->change([times = std::move(times)](Database& database) { return database.merge(times); },
                  std::move(done));
}

bool Store::keeps_replay(const std::string& replay_id) const {
  return worker_->keeps_replay(replay_id);
}

void Store::forget_replay(const std::string& replay_id) { worker_->forget_replay(replay_id); }

std::optional<std::string> Store::problem() const { return worker_->problem(); }

}  // namespace tiptoe::storage
