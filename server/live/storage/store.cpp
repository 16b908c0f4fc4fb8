#include "server/live/storage/store.hpp"

#include <openssl/rand.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

#include "server/base/log.hpp"
#include "server/base/metrics.hpp"
#include "server/live/storage/database.hpp"
#include "server/live/storage/outbox.hpp"

namespace tiptoe::storage {
namespace {

constexpr std::size_t max_queued_queries = 256;
constexpr std::int64_t max_waiting_results = 10'000;
constexpr int max_kept_replays = 2000;
constexpr std::chrono::seconds retry_interval{5};

std::string new_result_id() {
  std::array<std::uint64_t, 2> bits{};
  if (RAND_bytes(reinterpret_cast<unsigned char*>(bits.data()), sizeof bits) != 1) {
    throw std::runtime_error("the system gave no random bytes");
  }
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

std::int64_t now_unix_ms() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

}  // namespace

class Store::Worker {
 public:
  Worker(std::filesystem::path data_folder, monitoring::Metrics& metrics)
      : data_folder_(std::move(data_folder)), metrics_(metrics) {
    metrics_.storage_errors.declare("database");
    save({});
    note_ranked_replays();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void submit(Entry entry, Done<Placing> done) {
    {
      const std::scoped_lock lock(mutex_);
      if (entry.result.finished_unix_ms == 0) {
        // No two alike, since the date decides between equal times.
        entry.result.finished_unix_ms = last_unix_ms_ = std::max(now_unix_ms(), last_unix_ms_ + 1);
      }
      if (metrics_.results_waiting.value() < max_waiting_results) {
        metrics_.results_waiting.add(1);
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
          done(connect().and_then([&] { return query(*database_); }));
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

  bool keeps_replay(const std::string& replay_id) const {
    const std::scoped_lock lock(mutex_);
    return !ranked_replays_ || ranked_replays_->contains(replay_id);
  }

  std::optional<std::string> problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_;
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
      wake_.wait_until(lock, stop, next_retry,
                       [&] { return !queued_results_.empty() || !queued_queries_.empty(); });
      last_pass = stop.stop_requested();
      auto results = std::exchange(queued_results_, {});
      const auto queries = std::exchange(queued_queries_, {});
      lock.unlock();

      const auto now = std::chrono::steady_clock::now();
      const bool retry_due = last_pass || now >= next_retry;
      if (retry_due) next_retry = now + retry_interval;
      if (!results.empty() || (retry_due && problem())) save(std::move(results));
      for (const auto& query : queries) query();
    }
    if (!unsaved_.empty()) log::error("{} results were never saved", unsaved_.size());
  }

  Result<void> connect() {
    if (database_) return {};
    auto opened = Database::open(data_folder_);
    if (!opened) return fail(opened.error().message);
    database_ = std::move(*opened);
    return {};
  }

  /// Results that arrive during one write share the next, so a slow disk costs no throughput.
  void save(std::vector<Submission> fresh) {
    const std::size_t first_fresh = unsaved_.size();
    for (Submission& submission : fresh) unsaved_.push_back(std::move(submission.entry));

    const auto placings = connect().and_then([&] { return database_->save(unsaved_); });
    if (placings) {
      metrics_.results_waiting.add(-std::ssize(unsaved_));
      if (problem() || std::ranges::any_of(*placings, &Placing::rank) ||
          std::ranges::any_of(unsaved_, &Entry::renamed)) {
        note_ranked_replays();
      }
      unsaved_.clear();
      note_recovery();
    } else {
      database_.reset();  // The folder may be mended or replaced before the next try.
      note_failure(placings.error());
    }
    for (std::size_t index = 0; index < fresh.size(); ++index) {
      if (!fresh[index].done) continue;
      fresh[index].done(placings.map([&](const auto& all) { return all[first_fresh + index]; }));
    }
  }

  void note_ranked_replays() {
    auto ranked = connect().and_then([&] { return database_->ranked_replays(max_kept_replays); });
    const std::scoped_lock lock(mutex_);
    ranked_replays_ = ranked ? std::optional(std::move(*ranked)) : std::nullopt;
  }

  void note_failure(const Error& error) {
    metrics_.storage_errors.add("database");
    std::string text =
        fmt::format("cannot write {}: {}", database_file(data_folder_).string(), error.message);
    const std::scoped_lock lock(mutex_);
    if (problem_ != text) log::error("{}; play goes on, and results wait in memory", text);
    problem_ = std::move(text);
  }

  void note_recovery() {
    const std::scoped_lock lock(mutex_);
    if (problem_) log::info("results are being saved again");
    problem_.reset();
  }

  const std::filesystem::path data_folder_;
  monitoring::Metrics& metrics_;

  // Only the thread uses these.
  std::optional<Database> database_;
  std::vector<Entry> unsaved_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Submission> queued_results_;
  std::vector<std::function<void()>> queued_queries_;
  std::optional<std::unordered_set<std::string>> ranked_replays_;
  std::optional<std::string> problem_;
  std::int64_t last_unix_ms_ = 0;

  std::jthread thread_;  // Last, so that it has ended before the rest is destroyed.
};

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& data_folder,
                                           monitoring::Metrics& metrics) {
  if (const auto trial = Database::open(data_folder); !trial && trial.error().refused) {
    return fail(
        fmt::format("{}: {}. It was left as it is: move it away, or give --data another folder",
                    database_file(data_folder).string(), trial.error().message));
  }
  return std::unique_ptr<Store>(new Store(std::make_unique<Worker>(data_folder, metrics)));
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

std::optional<std::string> Store::problem() const { return worker_->problem(); }

}  // namespace tiptoe::storage
