#include "server/live/webhooks/sender.hpp"

#include <pthread.h>

#include <algorithm>
#include <cmath>

#include "server/base/log.hpp"
#include "server/live/rooms/names.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::webhooks {

Sender::Sender(const storage::Notebook& notes, monitoring::Metrics& metrics, Bounds bounds)
    : notes_(notes),
      metrics_(metrics),
      bounds_(bounds),
      thread_([this](const std::stop_token& stop) { work(stop); }) {
  for (const char* result : {"delivered", "failed", "dropped"}) metrics_.webhooks.declare(result);
}

Sender::~Sender() {
  Lock lock(mutex_);
  changed_.wait_for(lock, bounds_.farewell,
                    [this] { return is_pausing_ || (waiting_.empty() && !is_delivering_); });
  const std::size_t left = waiting_.size() + (is_delivering_ ? 1 : 0);
  if (left > 0) log::warning("webhook: stopping with {} undelivered", left);
}

void Sender::configure(const config::WebhookSettings& settings) {
  const Lock lock(mutex_);
  settings_ = settings;
  if (settings_.url.empty()) waiting_.clear();
  changed_.notify_all();
}

void Sender::tell(const rooms::RoundReport& round) {
  const Lock lock(mutex_);
  const bool wants_all = settings_.send == config::WebhookSettings::Occasion::rounds;
  if (settings_.url.empty() || !(wants_all || is_record(round))) return;
  if (waiting_.size() == bounds_.waiting) {
    waiting_.pop_front();
    metrics_.webhooks.add("dropped");
  }
  waiting_.push_back({rooms::make_token(secure_random), storage::now_unix_ms(), round});
  changed_.notify_all();
}

void Sender::work(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "tiptoe-webhooks");
  Lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); }) &&
         !stop.stop_requested()) {
    News news = std::move(waiting_.front());
    waiting_.pop_front();
    is_delivering_ = true;
    deliver(std::move(news), lock, stop);
    is_delivering_ = false;
    changed_.notify_all();
  }
}

void Sender::deliver(News news, Lock& lock, const std::stop_token& stop) {
  for (int tries = 1; !settings_.url.empty() && !stop.stop_requested(); ++tries) {
    const config::WebhookSettings settings = settings_;
    lock.unlock();
    if (!poster_) poster_.emplace();  // So that a server with no webhook never sets libcurl up.
    erase_names(news);
    const Receipt receipt =
        poster_->post(settings.url, message_for(news, settings), bounds_.patience, stop);
    if (!stop.stop_requested()) log_change(receipt.problem);
    const bool is_last = !receipt.may_pass || tries == bounds_.tries;
    if (is_last) metrics_.webhooks.add(receipt.problem.empty() ? "delivered" : "failed");
    lock.lock();

    // Retry-After speaks for the receiver, so it holds the next message back too.
    std::chrono::milliseconds pause = std::clamp(receipt.retry_after, {}, bounds_.longest_pause);
    if (!is_last) pause = std::max(pause, bounds_.first_pause * (1 << (tries - 1)));
    if (pause.count() > 0) {
      is_pausing_ = true;
      changed_.notify_all();
      changed_.wait_for(lock, stop, pause, [&] { return settings_.url != settings.url; });
      is_pausing_ = false;
    }
    if (is_last) return;
  }
}

void Sender::erase_names(News& news) const {
  const std::int64_t began = news.finished_unix_ms - std::llround(news.round.seconds * 1000);
  const auto erasures = notes_.erasures();
  erasures->apply(news.round.names, began);
  erasures->apply(news.round.winners, began);
}

void Sender::log_change(const std::string& problem) {
  if (std::exchange(last_problem_, problem) == problem) return;
  problem.empty() ? log::info("webhook: delivering again") : log::warning("webhook: {}", problem);
}

}  // namespace tiptoe::webhooks
