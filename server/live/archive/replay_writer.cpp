#include "server/live/archive/replay_writer.hpp"

#include <algorithm>
#include <utility>

#include "server/base/log.hpp"
#include "server/rounds/recording/opening.hpp"

namespace tiptoe::replay {
namespace {

constexpr std::size_t max_unsaved_ids = 4096;
constexpr std::chrono::seconds between_log_lines{60};
constexpr std::chrono::seconds between_failed_sweeps{30};
constexpr std::chrono::milliseconds between_agings{60'000};
// A sweep reads the whole folder, so it frees a tenth of the budget and is seldom needed.
constexpr std::uint64_t sweep_share = 10;

}  // namespace

ReplayWriter::ReplayWriter(ArchiveOptions options, monitoring::Metrics& metrics)
    : options_(std::move(options)), metrics_(metrics), budget_bytes_(options_.budget_bytes) {
  metrics_.storage_errors.declare("replays");
}

void ReplayWriter::work(WriteQueue& queue) {
  files_.emplace(options_.folder);
  for (bool is_last = false; !is_last;) {
    const WriteQueue::Batch& batch = queue.next_batch(!eraser_.has_work());
    is_last = batch.is_last;
    handle(batch);
  }
}

void ReplayWriter::handle(const WriteQueue::Batch& batch) {
  using Kind = WriteQueue::Entry::Kind;
  eraser_.follow(options_.erasures(), *files_);
  std::size_t begin = 0;
  for (const WriteQueue::Entry& entry : batch.entries) {
    const std::string_view content = std::string_view(batch.bytes).substr(begin, entry.end - begin);
    begin = entry.end;
    if (entry.kind == Kind::open) open(entry.round);
    if (entry.kind == Kind::ticks) {
      const auto cleaned = eraser_.cleaned_block(content, entry.round->started_unix_ms);
      append(*entry.round, PartKind::ticks, cleaned ? *cleaned : content);
    }
    if (entry.kind == Kind::ending) {
      append(*entry.round, PartKind::ending, content);
      // A nearly full disk takes a round's start, so only a whole round shows that all is well.
      if (open_rounds_.erase(entry.round->id) == 1) clear_problem();
    }
  }
  if (batch.refused > 0) report("the disk is too slow, so some recordings stop early");
  std::erase_if(open_rounds_, [](const auto& round) { return round.second.expired(); });
  keep_to_budget();
  remove_old_rounds();
  for (const auto& waiter : batch.erasure_waiters) eraser_.await(waiter);
  eraser_.work(*files_);
  metrics_.replay_bytes.set(static_cast<std::int64_t>(files_->bytes()));
  for (const WriteQueue::Request& download : batch.downloads) download.done(find(download.id));
}

void ReplayWriter::open(const std::shared_ptr<const OpenRound>& round) {
  std::string file = preamble();
  append_opening_parts(file, packer_, {*round->game, round->setup}, round->id,
                       round->started_unix_ms);
  const Result<void> created = files_->create(round->game->map_hash, round->id, file, [&] {
    std::string map_file = preamble();
    append_map_parts(map_file, packer_, *round->game->map);
    return map_file;
  });
  if (!created) {
    if (unsaved_ids_.size() == max_unsaved_ids) unsaved_ids_.pop_front();
    unsaved_ids_.push_back(round->id);
    if (options_.on_not_saved) options_.on_not_saved(round->id);
    report(created.error().message);
    return;
  }
  open_rounds_[round->id] = round;
}

void ReplayWriter::append(const OpenRound& round, PartKind kind, std::string_view content) {
  if (!open_rounds_.contains(round.id)) return;
  std::string part;
  packer_.append(part, kind, content);
  if (const auto written = files_->append(round.game->map_hash, round.id, part); !written) {
    // Nothing may follow a part that is missing or half written.
    open_rounds_.erase(round.id);
    report(written.error().message);
  }
}

void ReplayWriter::keep_to_budget() {
  const std::uint64_t budget = budget_bytes_;
  if (files_->bytes() <= budget || Clock::now() < next_sweep_) return;
  const auto now = std::filesystem::file_time_type::clock::now();
  files_->shrink_to(budget - budget / sweep_share, [&](const std::string& id, auto changed) {
    // A date far ahead is from a clock that has since been set back.
    return std::chrono::abs(now - changed) >= options_.grace && !open_rounds_.contains(id) &&
           !(options_.is_ranked && options_.is_ranked(id));
  });
  if (files_->bytes() <= budget) return;
  next_sweep_ = Clock::now() + std::min(between_failed_sweeps, options_.grace);
  log::debug("Ranked and recent recordings alone take {} bytes, over the budget.", files_->bytes());
}

void ReplayWriter::remove_old_rounds() {
  const std::chrono::milliseconds max_age = max_age_;
  if (max_age.count() == 0) return;
  if (last_aging_ && Clock::now() < *last_aging_ + std::min(between_agings, max_age)) return;
  last_aging_ = Clock::now();
  const auto oldest = std::filesystem::file_time_type::clock::now() - max_age;
  const auto is_old = [&](const std::string& id, auto changed) {
    return changed < oldest && !open_rounds_.contains(id);
  };
  for (const std::string& id : files_->shrink_to(0, is_old)) {
    if (options_.on_not_saved && options_.is_ranked && options_.is_ranked(id))
      options_.on_not_saved(id);
  }
}

Download ReplayWriter::find(const std::string& id) {
  using Status = Download::Status;
  if (std::ranges::find(unsaved_ids_, id) != unsaved_ids_.end()) return {Status::not_saved};
  Result<std::optional<std::string>> found = files_->download(id);
  if (!found) {
    metrics_.storage_errors.add("replays");
    log::warning("A recording cannot be read: {}", found.error().message);
    return {Status::unreadable};
  }
  // The eraser may not have come to its file yet, or the disk may take no writes.
  if (*found) return {Status::found, eraser_.cleaned_file(**found).value_or(**found)};
  return {id.starts_with(options_.node_id) ? Status::expired : Status::unknown};
}

void ReplayWriter::report(const std::string& problem) {
  metrics_.storage_errors.add("replays");
  if (Clock::now() >= next_log_line_) {
    next_log_line_ = Clock::now() + between_log_lines;
    problem_is_logged_ = true;
    log::error("Rounds are not being recorded, and play goes on: {}", problem);
  }
  const std::scoped_lock lock(problem_mutex_);
  problem_ = problem;
}

void ReplayWriter::clear_problem() {
  if (std::exchange(problem_is_logged_, false)) log::info("Rounds are being recorded again.");
  const std::scoped_lock lock(problem_mutex_);
  problem_.reset();
}

std::optional<std::string> ReplayWriter::problem() const {
  const std::scoped_lock lock(problem_mutex_);
  return problem_;
}

}  // namespace tiptoe::replay
