#pragma once

#include <condition_variable>
#include <mutex>

#include "server/live/archive/archive.hpp"
#include "server/rounds/recording/tick_block.hpp"

namespace tiptoe::replay {

/// A round that is being recorded.
struct OpenRound {
  std::string id;
  std::shared_ptr<const config::Game> game;
  RoundSetup setup;
  std::int64_t started_unix_ms = 0;
};

/// Carries raw blocks from the tick threads to the writer. Its memory is set aside at the start, so
/// a block costs a lock and a copy.
class WriteQueue {
 public:
  static constexpr std::size_t max_downloads = 32;

  struct Entry {
    enum class Kind : std::uint8_t { open, ticks, ending };

    Kind kind = Kind::open;
    std::shared_ptr<const OpenRound> round;
    std::size_t end = 0;  ///< Of its content in `Batch::bytes`, which starts where the last ended.
  };
  struct Request {
    std::string id;
    std::function<void(Download)> done;
  };
  struct Batch {
    std::vector<Entry> entries;
    protocol::Bytes bytes;
    std::vector<Request> downloads;
    std::vector<std::function<void(EraseProgress)>> erasure_waiters;
    std::size_t refused = 0;  ///< How many entries found the queue full.
    bool is_last = false;
  };

  explicit WriteQueue(std::size_t max_bytes);

  /// Each is false when the queue is full.
  bool open(const std::shared_ptr<const OpenRound>& round);
  bool add(const std::shared_ptr<const OpenRound>& round, const TickBlock& block);
  bool end(const std::shared_ptr<const OpenRound>& round, Ending ending);
  bool request(const Request& download);

  void await_erasures(std::function<void(EraseProgress)> done);
  void close();

  /// Waits a second, or less for something urgent, and gives all that has come. Blocks wake nobody,
  /// which spares the tick a system call. The batch is the caller's until their next call.
  const Batch& next_batch(bool may_wait);

 private:
  template <class Content>
  bool push(Entry entry, const Content& content);

  std::size_t max_bytes_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool urgent_ = false;
  Batch filling_;
  Batch taken_;
};

}  // namespace tiptoe::replay
