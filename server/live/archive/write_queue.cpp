#include "server/live/archive/write_queue.hpp"

#include <utility>

namespace tiptoe::replay {
namespace {

constexpr std::size_t max_queued_entries = 16'384;
constexpr std::size_t room_for_a_block_bytes = 64 << 10;
constexpr std::chrono::seconds writer_pause{1};

}  // namespace

WriteQueue::WriteQueue(std::size_t max_bytes) : max_bytes_(max_bytes) {
  // The system gives pages only as they are touched, so an idle queue costs next to nothing.
  for (Batch* batch : {&filling_, &taken_}) {
    batch->entries.reserve(max_queued_entries);
    batch->bytes.reserve(max_bytes + room_for_a_block_bytes);
  }
}

template <class Content>
bool WriteQueue::push(Entry entry, const Content& content) {
  const std::scoped_lock lock(mutex_);
  if (filling_.bytes.size() >= max_bytes_ || filling_.entries.size() == max_queued_entries) {
    ++filling_.refused;
    return false;
  }
  protocol::Writer(filling_.bytes).put(content);
  entry.end = filling_.bytes.size();
  // A round's end goes to the disk at once, as its results are about to link to it.
  const bool hurry = entry.kind == Entry::Kind::ending || entry.end > max_bytes_ / 4 ||
                     filling_.entries.size() > max_queued_entries / 4;
  filling_.entries.push_back(std::move(entry));
  if (hurry && !std::exchange(urgent_, true)) wake_.notify_one();
  return true;
}

bool WriteQueue::open(const std::shared_ptr<const OpenRound>& round) {
  return push({Entry::Kind::open, round}, std::string());
}

bool WriteQueue::add(const std::shared_ptr<const OpenRound>& round, const TickBlock& block) {
  return push({Entry::Kind::ticks, round}, block);
}

bool WriteQueue::end(const std::shared_ptr<const OpenRound>& round, Ending ending) {
  return push({Entry::Kind::ending, round}, ending);
}

bool WriteQueue::request(const Request& download) {
  const std::scoped_lock lock(mutex_);
  if (filling_.downloads.size() == max_downloads) return false;
  filling_.downloads.push_back(download);
  urgent_ = true;
  wake_.notify_one();
  return true;
}

void WriteQueue::await_erasures(std::function<void(EraseProgress)> done) {
  const std::scoped_lock lock(mutex_);
  filling_.erasure_waiters.push_back(std::move(done));
  urgent_ = true;
  wake_.notify_one();
}

void WriteQueue::close() {
  const std::scoped_lock lock(mutex_);
  filling_.is_last = true;
  urgent_ = true;
  wake_.notify_one();
}

const WriteQueue::Batch& WriteQueue::next_batch(bool may_wait) {
  taken_.entries.clear();
  taken_.bytes.clear();
  taken_.downloads.clear();
  taken_.erasure_waiters.clear();
  taken_.refused = 0;

  std::unique_lock lock(mutex_);
  wake_.wait_for(lock, writer_pause, [&] { return urgent_ || !may_wait; });
  urgent_ = false;
  std::swap(filling_, taken_);
  return taken_;
}

}  // namespace tiptoe::replay
