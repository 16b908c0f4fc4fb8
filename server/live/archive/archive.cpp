#include "server/live/archive/archive.hpp"

#include <pthread.h>
#include <unistd.h>

#include <tuple>

#include "server/live/archive/replay_id.hpp"
#include "server/live/archive/replay_writer.hpp"
#include "server/live/storage/unix_time.hpp"
#include "server/rounds/recording/recorder.hpp"

namespace tiptoe::replay {
namespace {

class QueueSink final : public BlockSink {
 public:
  QueueSink(WriteQueue& queue, std::shared_ptr<const OpenRound> round)
      : queue_(queue), round_(std::move(round)) {}

  // Each block goes on from the last, so after one is lost the rest are of no use.
  void take(const TickBlock& block) override { whole_ = whole_ && queue_.add(round_, block); }
  void finish(Ending ending) override { whole_ = whole_ && queue_.end(round_, ending); }

 private:
  WriteQueue& queue_;
  std::shared_ptr<const OpenRound> round_;
  bool whole_ = true;
};

// A second's blocks take as long to compress as a tick does, so on a shared core the tick must win.
// On Linux, nice() is for the calling thread alone.
void become_the_writer() {
  pthread_setname_np(pthread_self(), "tiptoe-replays");
  std::ignore = nice(10);
}

}  // namespace

Archive::Archive(ArchiveOptions options, monitoring::Metrics& metrics)
    : node_id_(options.node_id),
      queue_(std::make_unique<WriteQueue>(options.queue_bytes)),
      writer_(std::make_unique<ReplayWriter>(std::move(options), metrics)),
      thread_([this] {
        become_the_writer();
        writer_->work(*queue_);
      }) {}

Archive::~Archive() {
  queue_->close();
  thread_.join();
}

std::unique_ptr<rounds::RoundObserver> Archive::record(std::shared_ptr<const config::Game> game,
                                                       const RoundSetup& setup) {
  const auto round = std::make_shared<const OpenRound>(
      OpenRound{new_replay_id(node_id_), std::move(game), setup, storage::now_unix_ms()});
  if (!queue_->open(round)) return nullptr;
  return std::make_unique<Recorder>(round->id, setup, std::make_unique<QueueSink>(*queue_, round));
}

void Archive::download(const std::string& id, std::function<void(Download)> done) {
  const WriteQueue::Request request{id, std::move(done)};
  if (!is_replay_id(id)) {
    request.done({Download::Status::unknown});
  } else if (!queue_->request(request)) {
    request.done({Download::Status::busy});
  }
}

void Archive::set_budget(std::uint64_t bytes) { writer_->set_budget(bytes); }

void Archive::set_max_age(std::chrono::milliseconds age) { writer_->set_max_age(age); }

void Archive::await_erasures(std::function<void(EraseProgress)> done) {
  queue_->await_erasures(std::move(done));
}

EraseProgress Archive::erase_progress() const { return writer_->erase_progress(); }

std::optional<std::string> Archive::problem() const { return writer_->problem(); }

}  // namespace tiptoe::replay
