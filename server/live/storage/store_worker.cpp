#include "server/live/storage/store_worker.hpp"

#include <algorithm>
#include <utility>

#include "server/base/log.hpp"
#include "server/base/metrics.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::storage {
namespace {

constexpr std::size_t max_queued_queries = 256;
constexpr std::int64_t max_waiting_results = 10'000;
constexpr int max_kept_replays = 2000;
// So that all the boards are read again only now and then.
constexpr std::size_t spare_kept_replays = 200;
constexpr int max_expired_at_once = 2000;
constexpr std::chrono::seconds chore_interval{1};
constexpr std::chrono::seconds retry_interval{5};

void add_board(std::vector<BoardKey>& boards, const BoardKey& board) {
  if (std::ranges::find(boards, board) == boards.end()) boards.push_back(board);
}

}  // namespace

StoreWorker::StoreWorker(DataFolder folder, monitoring::Metrics& metrics)
    : folder_(std::move(folder)), metrics_(metrics) {
  metrics_.storage_errors.declare("database");
  save({});
  if (const auto kept = keep_notes(); !kept && !problem_) note_failure(kept.error());
  note_ranked_replays();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void StoreWorker::submit(Entry entry, Done<Placing> done) {
  // A player may type the name that marks a removed one, and must not pass for that.
  std::ranges::replace(entry.result.names, removed_name, "anonymous");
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

bool StoreWorker::enqueue(std::function<void()> query) {
  const std::scoped_lock lock(mutex_);
  if (queued_queries_.size() >= max_queued_queries) return false;
  queued_queries_.push_back(std::move(query));
  wake_.notify_one();
  return true;
}

void StoreWorker::forget_replay(const std::string& replay_id) {
  links_.note_lost(replay_id);
  const std::scoped_lock lock(mutex_);
  replay_was_lost_ = true;
  wake_.notify_one();
}

std::optional<std::string> StoreWorker::problem() const {
  const std::scoped_lock lock(mutex_);
  return problem_ ? problem_ : loss_;
}

void StoreWorker::run(const std::stop_token& stop) {
  auto next_chores = std::chrono::steady_clock::now() + chore_interval;
  auto next_retry = std::chrono::steady_clock::now() + retry_interval;
  std::chrono::steady_clock::time_point next_commit{};
  for (bool last_pass = false; !last_pass;) {
    std::unique_lock lock(mutex_);
    wake_.wait_until(lock, stop, next_chores, [&] {
      return !queued_results_.empty() || !queued_queries_.empty() || replay_was_lost_;
    });
    // A commit costs far more than a result. A query must see all that came before it.
    if (!queued_results_.empty())
      wake_.wait_until(lock, stop, next_commit, [&] { return !queued_queries_.empty(); });
    last_pass = stop.stop_requested();
    auto results = std::exchange(queued_results_, {});
    const auto queries = std::exchange(queued_queries_, {});
    const bool mend_links = std::exchange(replay_was_lost_, false);
    lock.unlock();

    const auto now = std::chrono::steady_clock::now();
    const bool retry_due = last_pass || now >= next_retry;
    if (retry_due) next_retry = now + retry_interval;
    const bool chores_due = last_pass || now >= next_chores;
    if (chores_due) next_chores = now + chore_interval;
    if (!results.empty()) next_commit = now + std::chrono::milliseconds(commit_gap_ms_.load());
    if (!results.empty() || (retry_due && problem_)) save(std::move(results));
    if (mend_links || retry_due) unlink_lost_replays();
    if (chores_due || notes_.erasures() != kept_erasures_) do_chores();
    for (const auto& query : queries) query();
  }
  if (!unsaved_.empty()) log::error("{} results were never saved", unsaved_.size());
}

Result<Database*> StoreWorker::connect() {
  auto database = folder_.database();
  if (folder_.was_replaced() != loss_.has_value()) note_replacement();
  return database;
}

/// Results that arrive during one write share the next, so a slow disk costs no throughput.
void StoreWorker::save(std::vector<Submission> fresh) {
  const std::size_t first_fresh = unsaved_.size();
  for (Submission& submission : fresh) unsaved_.push_back(std::move(submission.entry));
  const auto erasures = notes_.erasures();
  for (auto& [result, renamed] : unsaved_) {
    erasures->apply(result.names, began_unix_ms(result));
    if (result.won && links_.is_lost(result.replay_id))
      links_.release(std::exchange(result.replay_id, ""));
  }

  const auto placings =
      connect().and_then([&](Database* database) { return database->save(unsaved_); });
  if (placings) {
    metrics_.results_waiting.add(-std::ssize(unsaved_));
    std::vector<BoardKey> changed;
    for (std::size_t index = 0; index < unsaved_.size(); ++index) {
      if ((*placings)[index].rank != 0 || unsaved_[index].renamed)
        add_board(changed, unsaved_[index].result.board);
    }
    problem_ ? note_ranked_replays() : note_ranked_replays(changed);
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

void StoreWorker::do_chores() {
  const std::int64_t now = now_unix_ms();
  notes_.drop_expired(now);
  if (problem_) return;
  if (notes_.version() != kept_version_) {
    if (const auto kept = keep_notes(); !kept) return note_failure(kept.error());
  }
  const std::int64_t max_age_ms = max_age_ms_;
  if (max_age_ms == 0) return;
  const auto expired = connect().and_then([&](Database* database) {
    return database->remove_times_before(now - max_age_ms, max_expired_at_once);
  });
  if (!expired) return note_failure(expired.error());
  if (*expired > 0) note_ranked_replays();
}

Result<int> StoreWorker::keep_notes() {
  const std::uint64_t version = notes_.version();
  auto erasures = notes_.erasures();
  auto erased = connect().and_then([&](Database* database) { return database->keep(notes_); });
  if (!erased) return erased;
  kept_version_ = version;
  kept_erasures_ = std::move(erasures);
  if (*erased > 0) note_ranked_replays();
  return erased;
}

Result<Board> StoreWorker::board(Database& database, const BoardKey& key) {
  auto board = database.board(key);
  // A disk that takes no writes must not keep an erased name on show.
  if (const auto erasures = notes_.erasures(); board && erasures != kept_erasures_) {
    for (RoundResult& time : board->times) erasures->apply(time.names, began_unix_ms(time));
  }
  return board;
}

Result<int> StoreWorker::remove_time(Database& database, const std::string& result_id) {
  auto removed = database.remove_time(result_id);
  note_ranked_replays();
  return removed;
}

Result<int> StoreWorker::remove_name(Database& database, const std::string& name) {
  std::unique_lock lock(mutex_);
  const std::int64_t now = dates_.next(now_unix_ms());
  lock.unlock();
  notes_.erase_name(name, database.date_to_erase(name, now).value_or(now));
  return keep_notes();
}

Result<int> StoreWorker::merge(Database& database, std::span<const SharedTime> times) {
  auto merged = database.merge(times, *notes_.erasures());
  std::vector<BoardKey> changed;
  for (const SharedTime& time : times) add_board(changed, time.result.board);
  // A removal does not say from which board.
  std::ranges::any_of(times, &SharedTime::removed) ? note_ranked_replays()
                                                   : note_ranked_replays(changed);
  return merged;
}

/// For a loss that became known only after its result was saved.
void StoreWorker::unlink_lost_replays() {
  const std::vector<std::string> broken = links_.broken();
  if (broken.empty()) return;
  const auto unlinked =
      connect().and_then([&](Database* database) { return database->unlink_replays(broken); });
  unlinked ? note_ranked_replays() : note_failure(unlinked.error());
}

void StoreWorker::note_ranked_replays() {
  auto ranked = connect().and_then(
      [](Database* database) { return database->ranked_replays(max_kept_replays); });
  std::optional<std::vector<BoardReplays>> known;
  if (ranked) known = std::move(*ranked);
  links_.set_ranked(known);
}

void StoreWorker::note_ranked_replays(const std::vector<BoardKey>& changed) {
  for (const BoardKey& board : changed) {
    const auto replays =
        connect().and_then([&](Database* database) { return database->replays_on(board); });
    if (!replays) return links_.set_ranked(std::nullopt);
    links_.update_ranked(*replays);
  }
  const auto count = links_.ranked_count();
  if (!count || *count > max_kept_replays + spare_kept_replays) note_ranked_replays();
}

void StoreWorker::note_replacement() {
  kept_version_.reset();
  links_.set_ranked(std::nullopt);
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

void StoreWorker::note_failure(const Error& error) {
  metrics_.storage_errors.add("database");
  std::string text = fmt::format("cannot write {}: {}", folder_.file().string(), error.message);
  const std::scoped_lock lock(mutex_);
  if (problem_ != text) log::error("{}; play goes on, and results wait in memory", text);
  problem_ = std::move(text);
}

void StoreWorker::note_recovery() {
  const std::scoped_lock lock(mutex_);
  if (problem_) log::info("results are being saved again");
  problem_.reset();
}

}  // namespace tiptoe::storage
