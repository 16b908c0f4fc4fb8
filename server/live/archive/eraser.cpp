#include "server/live/archive/eraser.hpp"

#include <utility>

#include "server/base/log.hpp"
#include "server/live/archive/replay_files.hpp"

namespace tiptoe::replay {
namespace {

constexpr std::chrono::milliseconds erasing_slice{50};
// Shorter than a proxy waits for a reply.
constexpr std::chrono::milliseconds longest_erasing_wait{1500};
constexpr std::chrono::seconds between_erasing_tries{10};

}  // namespace

void Eraser::follow(std::shared_ptr<const storage::Erasures> erasures, const ReplayFiles& files) {
  if (erasures == erasures_) return;
  erasures_ = std::move(erasures);
  if (erasures_->empty() || erasures_->digest() == files.erased_mark()) return;
  is_in_pass_ = true;
  left_ = files.round_files();
  failed_.clear();
  changed_ = 0;
  publish();
}

void Eraser::await(Done done) {
  waiting_.emplace_back(Clock::now() + longest_erasing_wait, std::move(done));
}

void Eraser::work(ReplayFiles& files) {
  if (left_.empty() && Clock::now() >= next_try_) left_ = std::exchange(failed_, {});
  for (const auto end = Clock::now() + erasing_slice; has_work() && Clock::now() < end;) {
    clean(left_.back(), files);
    left_.pop_back();
  }
  if (is_in_pass_ && left_.empty() && failed_.empty()) end_pass(files);
  publish();
  std::erase_if(waiting_, [&](const auto& waiter) {
    const bool is_due = !has_work() || Clock::now() >= waiter.first;
    if (is_due) waiter.second(progress(erasures_));
    return is_due;
  });
}

void Eraser::clean(const std::filesystem::path& file, ReplayFiles& files) {
  const Result<bool> changed =
      files.rewrite(file, [&](std::string_view bytes) { return cleaned_file(bytes); });
  if (changed) {
    changed_ += *changed ? 1 : 0;
    return;
  }
  if (!problem_) log::error("An erased name may be left on the disk: {}", changed.error().message);
  problem_ = changed.error().message;
  failed_.push_back(file);
  next_try_ = Clock::now() + between_erasing_tries;
}

void Eraser::end_pass(ReplayFiles& files) {
  is_in_pass_ = false;
  problem_.reset();
  files.set_erased_mark(erasures_->digest());
  log::info("Erased names are out of the recordings, of which {} changed.", changed_);
}

Renamer Eraser::renamer_for(std::int64_t started_unix_ms) const {
  if (!erasures_->may_cover(started_unix_ms)) return {};
  return [this, started_unix_ms](std::string& name) {
    const bool is_erased = erasures_->cover(name, started_unix_ms);
    if (is_erased) name = storage::removed_name;
    return is_erased;
  };
}

std::optional<std::string> Eraser::cleaned_block(std::string_view block,
                                                 std::int64_t started_unix_ms) const {
  const Renamer rename = renamer_for(started_unix_ms);
  return rename ? renamed_block(block, rename) : std::nullopt;
}

std::optional<std::string> Eraser::cleaned_file(std::string_view file) {
  if (erasures_->empty()) return std::nullopt;
  auto cleaned = renamed_recording(file, packer_, std::bind_front(&Eraser::renamer_for, this));
  if (cleaned) return std::move(*cleaned);
  log::warning("A recording was not searched for erased names: {}", cleaned.error().message);
  return std::nullopt;
}

void Eraser::publish() {
  const std::scoped_lock lock(mutex_);
  published_ = {changed_, left_.size() + failed_.size(), problem_, !is_in_pass_};
  published_for_ = erasures_;
}

EraseProgress Eraser::progress(const std::shared_ptr<const storage::Erasures>& latest) const {
  const std::scoped_lock lock(mutex_);
  if (latest != published_for_) return {.is_done = latest->empty()};
  return published_;
}

}  // namespace tiptoe::replay
