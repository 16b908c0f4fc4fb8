#include "server/base/worker.hpp"

#include "server/base/log.hpp"

namespace tiptoe {

Worker::Worker(std::size_t max_waiting_jobs)
    : max_waiting_jobs_(max_waiting_jobs),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

bool Worker::post(Job job) {
  const std::scoped_lock lock(mutex_);
  if (jobs_.size() >= max_waiting_jobs_) return false;
  jobs_.push_back(std::move(job));
  posted_.notify_one();
  return true;
}

void Worker::run(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, stop, [&] { return !jobs_.empty(); });
    if (stop.stop_requested()) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    try {
      job();
    } catch (const std::exception& error) {
      log::error("work in the background failed: {}", error.what());
    }
  }
}

}  // namespace tiptoe
