#include "server/live/storage/store.hpp"

#include <fmt/format.h>

#include "server/base/secrets.hpp"
#include "server/live/storage/store_worker.hpp"

namespace tiptoe::storage {
namespace {

std::string new_result_id() {
  return fmt::format("{:016x}{:016x}", secure_random(), secure_random());
}

}  // namespace

Started<std::unique_ptr<Store>> Store::open(const std::filesystem::path& data_folder,
                                            monitoring::Metrics& metrics) {
  DataFolder folder(data_folder);
  if (const auto claimed = folder.claim(); !claimed) return tl::unexpected(claimed.error());
  return std::unique_ptr<Store>(
      new Store(std::make_unique<StoreWorker>(std::move(folder), metrics)));
}

Store::Store(std::unique_ptr<StoreWorker> worker) : worker_(std::move(worker)) {}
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

void Store::board(BoardKey key, const Done<Board>& done) {
  worker_->ask<Board>(
      [this, key = std::move(key)](Database& database) { return worker_->board(database, key); },
      done);
}

void Store::boards(const Done<std::vector<BoardSummary>>& done) {
  worker_->ask<std::vector<BoardSummary>>(&Database::boards, done);
}

void Store::totals(const Done<std::vector<GameTotals>>& done) {
  worker_->ask<std::vector<GameTotals>>(&Database::totals, done);
}

void Store::remove_time(std::string result_id, const Done<int>& done) {
  worker_->ask<int>([this, id = std::move(result_id)](
                        Database& database) { return worker_->remove_time(database, id); },
                    done);
}

void Store::remove_name(std::string name, const Done<int>& done) {
  worker_->ask<int>([this, name = std::move(name)](
                        Database& database) { return worker_->remove_name(database, name); },
                    done);
}

void Store::set_max_age(std::chrono::milliseconds age) { worker_->set_max_age(age); }

void Store::set_commit_gap(std::chrono::milliseconds gap) { worker_->set_commit_gap(gap); }

Notebook& Store::notes() { return worker_->notes(); }

void Store::save_notes(const Done<void>& done) {
  worker_->ask<void>(
      [this](Database& /*database*/) { return worker_->keep_notes().map([](int /*erased*/) {}); },
      done);
}

void Store::outbox(std::int64_t after_number, int limit, const Done<Outbox>& done) {
  worker_->ask<Outbox>([=](Database& database) { return database.outbox(after_number, limit); },
                       done);
}

void Store::merge(std::vector<SharedTime> times, const Done<int>& done) {
  worker_->ask<int>([this, times = std::move(times)](
                        Database& database) { return worker_->merge(database, times); },
                    done);
}

bool Store::keeps_replay(const std::string& replay_id) const {
  return worker_->keeps_replay(replay_id);
}

void Store::forget_replay(const std::string& replay_id) { worker_->forget_replay(replay_id); }

std::optional<std::string> Store::problem() const { return worker_->problem(); }

}  // namespace tiptoe::storage
