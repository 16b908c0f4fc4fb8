#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace tiptoe {

/// A thread for work that is slow or waits, so that whoever asks for it never does.
class Worker {
 public:
  using Job = std::function<void()>;

  explicit Worker(std::size_t max_waiting_jobs);

  /// False, and the job is dropped, when the queue is full. So are those that wait at the end.
  bool post(Job job);

 private:
  void run(const std::stop_token& stop);

  const std::size_t max_waiting_jobs_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<Job> jobs_;
  std::jthread thread_;  // Last, so that it has ended before the rest is destroyed.
};

}  // namespace tiptoe
